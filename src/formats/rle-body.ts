import { ALIVE, DEAD } from '../core/cell.ts';
import { CellsBuilder } from '../core/cells-builder.ts';
import type { Cells } from '../core/cells.ts';
import { FormatError } from '../core/errors.ts';
import { STATES_PER_PREFIX, type FileRule } from './file-rule.ts';
import { blame, endOfLine, lineNumberAt, quote } from './lines.ts';

const codeOf = (character: string): number => character.charCodeAt(0);
const ZERO = codeOf('0');
const NINE = codeOf('9');
const DEAD_TAG = codeOf('b');
const LIVE_TAG = codeOf('o');
const DOT = codeOf('.');
const END_OF_ROW = codeOf('$');
const FIRST_STATE = codeOf('A');
const LAST_STATE = codeOf('X');
const FIRST_PREFIX = codeOf('p');
const LAST_PREFIX = codeOf('y');

const NO_COUNT = -1;

export interface Body {
  /** With the top left of the data at 0,0. */
  readonly cells: Cells;
  readonly rows: number;
  /** Whether it ended in `!`. */
  readonly closed: boolean;
}

/**
 * Reads the `[count]tag` items from `start` on. It meets millions of them, so it goes by character
 * codes, the commonest first, and works out a line number only to report a fault.
 */
export function readBody(
  text: string,
  start: number,
  rule: FileRule,
  onComment: (line: string) => void,
): Body {
  const builder = new CellsBuilder();
  let [x, y, at, count] = [0, 0, start, NO_COUNT];
  try {
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code >= ZERO && code <= NINE) {
        count = (count === NO_COUNT ? 0 : count * 10) + (code - ZERO);
        continue;
      }

      let state = DEAD;
      if (code === LIVE_TAG) state = ALIVE;
      else if (code !== DEAD_TAG && code !== DOT && code !== END_OF_ROW) {
        if (isStateLetter(code)) state = rule.stateOf(code - FIRST_STATE + 1);
        else if (isPrefix(code) && isStateLetter(text.charCodeAt(at + 1))) {
          const skipped = (code - FIRST_PREFIX + 1) * STATES_PER_PREFIX;
          state = rule.stateOf(skipped + text.charCodeAt(++at) - FIRST_STATE + 1);
        } else {
          const role = roleOf(text, at, rule);
          if (role === 'end') break;
          if (role === 'comment') onComment(text.slice(at, (at = endOfLine(text, at))));
          if (role !== 'alive') continue;
          state = ALIVE;
        }
      }

      if (count === 0) throw new FormatError('a run cannot have a count of 0');
      const length = count === NO_COUNT ? 1 : count;
      count = NO_COUNT;
      if (code === END_OF_ROW) {
        x = 0;
        y += length;
      } else {
        if (state !== DEAD) builder.setRun(x, y, length, state);
        x += length;
      }
    }
  } catch (error) {
    throw blame(error, lineNumberAt(text, at));
  }
  return { cells: builder.build(), rows: x ? y + 1 : y, closed: text[at] === '!' };
}

function isStateLetter(code: number): boolean {
  return code >= FIRST_STATE && code <= LAST_STATE;
}

function isPrefix(code: number): boolean {
  return code >= FIRST_PREFIX && code <= LAST_PREFIX;
}

/** What one of the rarer characters is for. */
function roleOf(text: string, at: number, rule: FileRule): 'blank' | 'comment' | 'end' | 'alive' {
  const character = text[at]!;
  // Mail and chat quote a line with >.
  if (character === '\n' || /[\s>]/.test(character)) return 'blank';
  if (character === '#') return 'comment';
  if (/^(?:!|```|\[\/code\])/i.test(text.slice(at, at + 7))) return 'end';
  // Syntheses mark some of their live cells with x, y and other letters.
  if (/[a-z]/.test(character) && rule.rulestring.rule.states === 2) return 'alive';
  throw new FormatError(`${quote(character)} has no meaning among the cells of an RLE`);
}
