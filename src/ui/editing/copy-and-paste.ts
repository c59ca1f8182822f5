import { moveCells } from '../../core/cells.ts';
import { FormatError } from '../../core/errors.ts';
import { createPattern, type Pattern } from '../../core/pattern.ts';
import { checkPieceSize, type Piece } from '../../core/piece.ts';
import { parseRule } from '../../core/rule-notation.ts';
import { readPattern } from '../../formats/read.ts';
import { writePattern } from '../../formats/write.ts';
import type { App } from '../app.ts';
import { copyText, readClipboard } from '../clipboard.ts';
import { startStamping } from './stamping.ts';

/** What Paste falls back on where the browser will not let a page read the clipboard. */
let lastCopied: string | undefined;

/** The piece as a pattern of its own, in the world's rule. */
export function patternOfPiece(app: App, { cells, box }: Piece): Pattern {
  if (!cells.root) throw new FormatError('the selection has no live cells');
  const rule = parseRule(app.status.value!.rule);
  return createPattern({ rule, cells: moveCells(cells, -box.x, -box.y) });
}

export async function copyPiece(app: App, piece: Promise<Piece>): Promise<void> {
  const text = piece.then((ready) => writePattern(patternOfPiece(app, ready), 'rle'));
  await copyText(text);
  lastCopied = await text;
}

/** Makes a stamp of a pattern's text or file; without one, of what is on the clipboard. */
export function pasteAsStamp(app: App, source?: File | string): Promise<boolean> {
  return app.notices.attempt('Could not paste', async () => {
    const input = source instanceof File ? new Uint8Array(await source.arrayBuffer()) : source;
    const { pattern, warnings } = readPattern(input ?? (await readClipboard().catch(orLastCopied)));
    if (!pattern.cells.root) throw new FormatError('that pattern has no live cells');
    checkPieceSize(pattern.cells);
    startStamping(app, pattern);
    app.notices.note(warnings);
  });
}

function orLastCopied(refusal: Error): string {
  if (lastCopied) return lastCopied;
  throw refusal;
}
