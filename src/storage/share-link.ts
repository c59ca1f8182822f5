// A link's fragment, which no browser sends to a server:
//
//     #world=1.H4sIAAAA…
//            │ └ Base64 of the gzip of: the view as a line of JSON, then an RLE or Macrocell file
//            └ the version

import { gzipSync } from 'fflate';
import * as v from 'valibot';
import { similarity } from '../camera/matrix.ts';
import { moved, type View } from '../camera/view.ts';
import { countBlocks } from '../core/cells/cells.ts';
import { packTree } from '../core/cells/packed-cells.ts';
import { FormatError, LimitError } from '../core/errors.ts';
import type { Size } from '../core/geometry/size.ts';
import type { Pattern } from '../core/pattern.ts';
import { isRuleFile } from '../core/rules/rule-source.ts';
import { contentsOf } from '../formats/contents.ts';
import { patternsOf } from '../formats/excerpts.ts';
import { gunzip } from '../formats/gunzip.ts';
import { readExcerpt } from '../formats/readers.ts';
import { writePattern, type WritableFormat } from '../formats/write.ts';
import type { Pace } from '../world/pace.ts';
import { fromBase64Url, toBase64Url } from './base64url.ts';
import { decodeTable, prepareToDecode } from './rule-decoder.ts';
import { encodeView } from './save-format.ts';
import { decodePace, decodeView } from './world-reader.ts';

const LINK_VERSION = 1;

/** In characters. Browsers take more, but mail and chat programs cut long links short. */
const LONGEST_FRAGMENT = 16_000;

/** Past these, a link is hopeless, and finding that out by writing it would be slow. */
const MOST_RLE_BLOCKS = 4096n;
const MOST_PACKED_BYTES = 2 ** 20;

/** The first line has the sender's screen beside the fields of a saved view. */
const SENDER_SCREEN = v.object({ width: v.number(), height: v.number() });

/** It has a speed too, if the world was running at a set one. */
const SENDER_SPEED = v.object({ speed: v.pipe(v.number(), v.minValue(1), v.maxValue(1000)) });

/** And a whole rule file, if the world's rule has one. */
const SENDER_RULE = v.object({ rule: v.string() });

/** A view, and the size of the screen that showed it. */
export interface ScreenView extends Size {
  readonly view: View;
  /** In generations a second, if the world was running. */
  readonly speed?: number;
  /** Running or not. */
  readonly pace?: Pace;
}

interface Shared {
  readonly pattern: Pattern;
  readonly view?: View;
  readonly speed?: number;
  readonly pace?: Pace;
}

/** The shortest fragment that holds the world, `#` included; nothing if it is too long. */
export function writeFragment(pattern: Pattern, screenView: ScreenView): string | undefined {
  if (packTree(pattern.cells).byteLength > MOST_PACKED_BYTES) return undefined;
  const formats: WritableFormat[] = ['macrocell'];
  if (countBlocks(pattern.cells) <= MOST_RLE_BLOCKS) formats.push('rle');

  const [shortest] = formats
    .flatMap((format) => fragmentIn(format, pattern, screenView) ?? [])
    .sort((a, b) => a.length - b.length);
  if (shortest && shortest.length <= LONGEST_FRAGMENT) return shortest;
  return pattern.comments.length > 0
    ? writeFragment({ ...pattern, comments: [] }, screenView)
    : undefined;
}

function fragmentIn(
  format: WritableFormat,
  pattern: Pattern,
  screenView: ScreenView,
): string | undefined {
  const { x, y, matrix, lattice, pace } = encodeView(screenView.view, screenView.pace);
  const heading = {
    x,
    y,
    matrix: matrix.map((entry) => Number(entry.toPrecision(7))),
    lattice,
    width: Math.round(screenView.width),
    height: Math.round(screenView.height),
    speed: v.is(SENDER_SPEED, screenView) ? screenView.speed : undefined,
    pace,
    rule: isRuleFile(pattern.rule.source) ? pattern.rule.source : undefined,
  };
  try {
    const text = `${JSON.stringify(heading)}\n${writePattern(pattern, format, { withRuleFile: false })}`;
    const packed = gzipSync(new TextEncoder().encode(text), { level: 9, mtime: 0 });
    return `#world=${LINK_VERSION}.${toBase64Url(packed)}`;
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

/** @param screen a smaller one than the sender's zooms out, to show all that the sender saw. */
export async function readFragment(fragment: string, screen: Size): Promise<Shared> {
  const [, version, payload] = /^#world=(\d+)\.([\w-]*)/.exec(fragment) ?? [];
  if (Number(version) > LINK_VERSION) throw new FormatError('a newer version of Petri made it');
  if (Number(version) !== LINK_VERSION || payload!.length > LONGEST_FRAGMENT) throw damaged();

  const { heading, file } = unpack(payload!);
  await prepareToDecode(heading);
  const table = v.is(SENDER_RULE, heading) ? decodeTable(heading.rule) : undefined;
  const [excerpt] = patternsOf(await contentsOf(file));
  const { pattern } = readExcerpt({ ...excerpt, table });
  const view = decodeView(heading);
  const speed = v.is(SENDER_SPEED, heading) ? heading.speed : undefined;
  const pace = decodePace(heading) ?? (speed ? { speed } : undefined);
  if (!v.is(SENDER_SCREEN, heading)) return { pattern, view, speed, pace };
  const zoom = Math.min(screen.width / heading.width, screen.height / heading.height);
  const fitted = view && zoom > 0 && zoom < 1 ? moved(view, similarity(zoom)) : view;
  return { pattern, view: fitted, speed, pace };
}

function unpack(payload: string): { heading: unknown; file: string } {
  try {
    const text = new TextDecoder().decode(gunzip(fromBase64Url(payload)!));
    const end = text.indexOf('\n');
    return { heading: JSON.parse(text.slice(0, end)), file: text.slice(end + 1) };
  } catch {
    throw damaged();
  }
}

function damaged(): FormatError {
  return new FormatError('it is damaged or cut short; ask for it again');
}
