import { BLOCK_LEVEL, BLOCK_SIZE } from '../core/cells/block.ts';
import { ALIVE, DEAD, type State } from '../core/cells/cell.ts';
import { CellsBuilder } from '../core/cells/cells-builder.ts';
import type { Cells } from '../core/cells/cells.ts';
import { liveRuleOf } from '../core/rules/rule.ts';
import { FormatError } from '../core/errors.ts';
import { STATES_PER_PREFIX, type FileRule } from './file-rule.ts';
import { blame, endOfLine, lineNumberAt, quote } from './lines.ts';

const codeOf = (character: string): number => character.charCodeAt(0);
const ZERO = codeOf('0');
const DEAD_TAG = codeOf('b');
const LIVE_TAG = codeOf('o');
const NEWLINE = codeOf('\n');

/** Up to these, the sums of `readPlainItems` stay small integers, which are the fast kind. */
const PLAIN_COUNT = 10 ** 7;
const PLAIN_X = 2 ** 29;
const LONGEST_PLAIN_ITEM = '99999999o'.length;

interface Body {
  /** With the top left of the data at 0,0. */
  readonly cells: Cells;
  readonly rows: number;
}

/** Reads the `[count]tag` items of an RLE, which stand from `at` up to `end`. */
export class BodyReader {
  private readonly builder = new CellsBuilder();
  private x = 0;
  private y = 0;

  constructor(
    private readonly text: string,
    private at: number,
    private readonly end: number,
    private readonly rule: FileRule,
    private readonly onComment: (line: string) => void,
  ) {}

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

  /**
   * A shortcut for what nearly all of a large file is: `b` and `o` with modest counts. It gathers
   * a block's row in one word before it troubles the builder, and stops before any other item.
   */
  private readPlainItems(): void {
    const { text, builder, y } = this;
    if (this.x >= PLAIN_X || y >= PLAIN_X) return;
    const last = this.end - LONGEST_PLAIN_ITEM;
    let x = this.x | 0;
    let start = this.at;
    let column = 0;
    let word = 0;
    while (start < last && x < PLAIN_X) {
      // In a soup, whether an item has a count is a coin toss, so it is worked out with no branch.
      const digit = text.charCodeAt(start) - ZERO;
      const counted = Number((digit - 1) >>> 0 < 9);
      let length = 1 + counted * (digit - 1);
      let at = start + counted;
      let tag = text.charCodeAt(at);
      while ((tag - ZERO) >>> 0 <= 9 && counted && length < PLAIN_COUNT) {
        length = length * 10 + (tag - ZERO);
        tag = text.charCodeAt(++at);
      }

      if (tag === LIVE_TAG) {
        const offset = x & (BLOCK_SIZE - 1);
        if (offset + length > BLOCK_SIZE) break;
        if (x >> BLOCK_LEVEL !== column) {
          if (word) builder.addLive(column, y, word);
          column = x >> BLOCK_LEVEL;
          word = 0;
        }
        word |= (-1 >>> (BLOCK_SIZE - length)) << offset;
        x += length;
      } else if (tag === DEAD_TAG) x += length;
      else if (tag !== NEWLINE || counted) break;
      start = at + 1;
    }
    this.x = x;
    this.at = start;
    if (word) builder.addLive(column, y, word);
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
