import { moveCells } from '../../../core/cells/cells.ts';
import { checkPieceSize, type Piece } from '../../../core/cells/piece.ts';
import { FormatError } from '../../../core/errors.ts';
import { createPattern, type Pattern } from '../../../core/pattern.ts';
import { choicesIn, type Choice, type Readable } from '../../../formats/choices.ts';
import { writePattern } from '../../../formats/write.ts';
import { isWorldsFile } from '../../../storage/is-worlds-file.ts';
import { copyText, readClipboard } from '../../shared/clipboard.ts';
import type { AppBoard, ModeContext } from '../../shared/contexts.ts';
import { linksIn } from '../files/links.ts';
import { openAll } from '../files/open.ts';
import type { Source } from '../files/source.ts';
import { startStamping } from './stamp-mode.ts';

/** What Paste falls back on where the browser will not let a page read the clipboard. */
let lastCopied: string | undefined;

/** The piece as a pattern of its own, in the world's rule. */
export function patternOfPiece(board: AppBoard, { cells, box }: Piece): Pattern {
  if (!cells.root) throw new FormatError('the selection has no live cells');
  const rule = board.rule.value!;
  return createPattern({ rule, cells: moveCells(cells, -box.x, -box.y) });
}

export async function copyPiece(board: AppBoard, piece: Promise<Piece>): Promise<void> {
  const text = piece.then((ready) => writePattern(patternOfPiece(board, ready), 'rle'));
  await copyText(text);
  lastCopied = await text;
}

/** Makes a stamp of a pattern's text, file or link; without any, of what is on the clipboard. */
export function pasteAsStamp(app: ModeContext, sources?: readonly Source[]): Promise<boolean> {
  return app.notices.attempt('Could not paste', async () => {
    const given = sources ?? [await readClipboard().catch(orLastCopied)];
    if (await holdsNoStamp(given[0]!)) return openAll(app, given);
    const choices = (await Promise.all(given.map(stampsIn))).flat();
    const take = ([chosen]: readonly Readable[]): Promise<boolean> =>
      app.notices.attempt('Could not paste', async () => stamp(app, chosen!));
    const [first] = choices;
    if (choices.length === 1 && first?.pattern) stamp(app, first);
    else app.sheet.open('choosePattern', { choices, verb: 'Stamp', take });
  });
}

/** A room and a file of worlds go where Open would send them. */
async function holdsNoStamp(source: Source): Promise<boolean> {
  return (typeof source === 'string' && Boolean(linksIn(source).room)) || isWorldsFile(source);
}

async function stampsIn(source: Source): Promise<Choice[]> {
  if (source instanceof File) {
    return choicesIn(new Uint8Array(await source.arrayBuffer()), source.name);
  }
  const { worlds } = linksIn(source);
  if (worlds.length === 0) return choicesIn(source);
  const { readFragment } = await import('../../../storage/share-link.ts');
  const screen = { width: innerWidth, height: innerHeight };
  return worlds.map((link) => ({ pattern: readFragment(link, screen).pattern, warnings: [] }));
}

function stamp(app: ModeContext, { pattern, warnings }: Readable): void {
  if (!pattern.cells.root) throw new FormatError('it has no live cells');
  checkPieceSize(pattern.cells);
  startStamping(app, pattern);
  app.notices.note(warnings);
}

function orLastCopied(refusal: Error): string {
  if (lastCopied) return lastCopied;
  throw refusal;
}
