import { ALIVE, DEAD, type State } from '../core/cells/cell.ts';
import { CellsBuilder } from '../core/cells/cells-builder.ts';
import type { Cells } from '../core/cells/cells.ts';
import { RowBuilder } from '../core/cells/row-builder.ts';
import type { Size } from '../core/geometry/size.ts';
import { liveRuleOf } from '../core/rules/rule.ts';
import { FormatError } from '../core/errors.ts';
import { STATES_PER_PREFIX, type FileRule } from './file-rule.ts';
import { blame, endOfLine, lineNumberAt, quote } from './lines.ts';
import { NO_PIECE, pieceAfter, PLAIN_OFFSET, scanPlainItems } from './rle-scan.ts';

const codeOf = (character: string): number => character.charCodeAt(0);
const ZERO = codeOf('0');

interface Body {
  /** With the top left of the data at 0,0. */
  readonly cells: Cells;
  readonly rows: number;
}

/** Reads the `[count]tag` items of an RLE, which stand from `at` up to `end`. */
export class BodyReader {
  private x = 0;
  private y = 0;
  private readonly builder: RowBuilder | CellsBuilder;
  /** For the shortcut, which only two states can take. */
  private piece = NO_PIECE;

  constructor(
    private readonly text: string,
    private at: number,
    private readonly end: number,
    private readonly rule: FileRule,
    private readonly onComment: (line: string) => void,
    likelySize?: Size,
  ) {
    this.builder = rule.states === 2 ? new RowBuilder(likelySize) : new CellsBuilder();
  }

  read(): Body {
    try {
      do this.readPlainItems();
      while (this.readAnyItem());
    } catch (error) {
      throw blame(error, lineNumberAt(this.text, this.at));
    }
    const { builder, x, y } = this;
    return { cells: builder.build(), rows: x ? y + 1 : y };
  }

  private readPlainItems(): void {
    const { builder, x, y } = this;
    if (!(builder instanceof RowBuilder) || Math.max(x, y) >= PLAIN_OFFSET) return;
    if (this.at >= this.piece.end) {
      this.piece = pieceAfter(this.piece, this.text, this.at, this.end);
    }
    const scan = scanPlainItems(this.piece, this.at, x, y);
    this.x = scan.x;
    this.y = scan.y;
    this.at = scan.end;
    builder.setRuns(scan.runs);
  }

  /** @returns whether there was an item, and not the end. */
  private readAnyItem(): boolean {
    const count = this.readCount();
    if (this.at >= this.end) return false;
    const tag = this.text[this.at]!;
    if (count === 0) throw new FormatError('a run cannot have a count of 0');
    if (tag === '$') {
      this.x = 0;
      this.y += count;
    } else {
      const state = this.readState(tag);
      if (state !== DEAD) this.builder.setRun(this.x, this.y, count, state);
      this.x += count;
    }
    this.at++;
    return true;
  }

  /** Goes up to the next tag, past blanks and comments, which may even split a count. */
  private readCount(): number {
    const { text } = this;
    let count: number | undefined;
    for (; this.at < this.end; this.at++) {
      const character = text[this.at]!;
      if (character >= '0' && character <= '9') {
        count = (count ?? 0) * 10 + (codeOf(character) - ZERO);
      } else if (character === '#') {
        this.onComment(text.slice(this.at, endOfLine(text, this.at)));
        this.at = endOfLine(text, this.at);
      } else if (!isBlank(character)) break;
    }
    return count ?? 1;
  }

  private readState(tag: string): State {
    if (tag === 'b' || tag === '.') return DEAD;
    if (tag === 'o') return ALIVE;
    if (isStateLetter(tag)) return this.rule.stateOf(stateOfLetter(tag));
    if (tag >= 'p' && tag <= 'y') {
      // Wrapping may part the two letters of a state.
      let next = this.at + 1;
      while (this.rule.states > STATES_PER_PREFIX && isBlank(this.text.charAt(next))) next++;
      if (next < this.end && isStateLetter(this.text[next]!)) {
        const skipped = (codeOf(tag) - codeOf('p') + 1) * STATES_PER_PREFIX;
        this.at = next;
        return this.rule.stateOf(skipped + stateOfLetter(this.text[next]!));
      }
    }
    // Syntheses mark some of their live cells with x, y and other letters.
    if (tag >= 'a' && tag <= 'z' && liveRuleOf(this.rule.rulestring.rule).states === 2) {
      return ALIVE;
    }
    throw new FormatError(`${quote(tag)} has no meaning among the cells of an RLE`);
  }
}

/** Mail and chat quote a line with `>`. */
function isBlank(character: string): boolean {
  return character === '\n' || character === ' ' || character === '\t' || character === '>';
}

function isStateLetter(character: string): boolean {
  return character >= 'A' && character <= 'X';
}

function stateOfLetter(letter: string): State {
  return codeOf(letter) - codeOf('A') + 1;
}
