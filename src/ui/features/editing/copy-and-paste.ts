import { moveCells } from '../../../core/cells/cells.ts';
import { checkPieceSize, type Piece } from '../../../core/cells/piece.ts';
import { FormatError } from '../../../core/errors.ts';
import { createPattern, type Pattern } from '../../../core/pattern.ts';
import { isRuleFile } from '../../../core/rules/rule-source.ts';
import { choicesIn, type Choice, type Readable } from '../../../formats/choices.ts';
import { contentsOf } from '../../../formats/contents.ts';
import { missingRuleOf } from '../../../formats/file-rule.ts';
import type { RuleFile } from '../../../formats/format.ts';
import { writePattern } from '../../../formats/write.ts';
import { isWorldsFile } from '../../../storage/is-worlds-file.ts';
import { keptRuleFile } from '../../../storage/kept-rules.ts';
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
    let choices: Choice[];
    try {
      choices = (await Promise.all(given.map((source) => stampsIn(app.board, source)))).flat();
    } catch (error) {
      const name = missingRuleOf(error);
      if (!name) throw error;
      return app.sheet.open('missingRule', { name, given: () => pasteAsStamp(app, given) });
    }
    // There were only rule files.
    if (choices.length === 0) return openAll(app, given);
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

async function stampsIn(board: AppBoard, source: Source): Promise<Choice[]> {
  const links = source instanceof File ? [] : linksIn(source).worlds;
  if (links.length > 0) return Promise.all(links.map(stampInLink));
  const contents = await (source instanceof File
    ? contentsOf(new Uint8Array(await source.arrayBuffer()), source.name)
    : contentsOf(source));
  if (contents.excerpts.length === 0) return [];
  return choicesIn(contents, (name) => ruleFileFor(board, name));
}

async function stampInLink(link: string): Promise<Readable> {
  const { readFragment } = await import('../../../storage/share-link.ts');
  const { pattern } = await readFragment(link, { width: innerWidth, height: innerHeight });
  return { pattern, warnings: [] };
}

/** For a stamp, a name means the world's own rule first of all. */
async function ruleFileFor(board: AppBoard, name: string): Promise<RuleFile | undefined> {
  const { notation, source } = board.rule.value!;
  const isOwn = isRuleFile(source) && notation.toLowerCase() === name.toLowerCase();
  return isOwn ? { name: notation, text: source } : keptRuleFile(name);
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
