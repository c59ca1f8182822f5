import { explain, type Cause } from '../analysis/explain.ts';
import type { Shape } from '../analysis/shape.ts';
import { LIFE } from '../core/rules/rule-notation.ts';
import { cellsIn, lessonBoardOf, type LessonBoard } from './lesson-board.ts';

/** One of Life's four rules, learnt by making it happen to the cell in the middle. */
export interface TourStop {
  readonly cause: Cause;
  readonly task: string;
  /** The rule, told once it has been seen. */
  readonly explanation: string;
  readonly board: LessonBoard;
}

export const TOUR: readonly TourStop[] = [
  {
    cause: 'underpopulation',
    task: 'Every cell has eight neighbours. Tap a live one away, and leave the middle cell lonely.',
    explanation: 'A live cell with fewer than two live neighbours dies.',
    board: lessonBoardOf('----- -o..- -.#.- -..o- -----'),
  },
  {
    cause: 'survival',
    task: 'Now give the middle cell just enough company. Tap the cells around it.',
    explanation: 'A live cell with two or three live neighbours lives on.',
    board: lessonBoardOf('----- -...- -.#.- -...- -----'),
  },
  {
    cause: 'overcrowding',
    task: 'Company can be too much. Crowd the middle cell.',
    explanation: 'A live cell with more than three live neighbours dies.',
    board: lessonBoardOf('----- -...- -o#o- -...- -----'),
  },
  {
    cause: 'birth',
    task: 'The middle cell is empty. Find the number of neighbours that brings it to life.',
    explanation: 'An empty cell with exactly three live neighbours comes alive.',
    board: lessonBoardOf('----- -o..- -.-.- -...- -----'),
  },
];

export function isReached({ board, cause }: TourStop, own: Shape): boolean {
  return explain(cellsIn(board, own), LIFE).cause === cause;
}

/** What the tour ends on: a glider, at the start of its way across the lesson board. */
export const CLOSING_BOARD: LessonBoard = lessonBoardOf(`
  -#-------
  --#------
  ###------
  ${'--------- '.repeat(6)}`);
