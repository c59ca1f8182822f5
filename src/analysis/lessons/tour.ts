import { LIFE } from '../../core/rule-notation.ts';
import { explain, type Cause } from '../explain.ts';
import type { Shape } from '../shape.ts';
import { cellsIn, dishOf, type Dish } from './dish.ts';

/** One of Life's four rules, learnt by making it happen to the cell in the middle. */
export interface Stop {
  readonly cause: Cause;
  readonly task: string;
  /** The rule, told once it has been seen. */
  readonly moral: string;
  readonly dish: Dish;
}

export const TOUR: readonly Stop[] = [
  {
    cause: 'underpopulation',
    task: 'Every cell has eight neighbours. Tap a live one away, and leave the middle cell lonely.',
    moral: 'A live cell with fewer than two live neighbours dies.',
    dish: dishOf('----- -o..- -.#.- -..o- -----'),
  },
  {
    cause: 'survival',
    task: 'Now give the middle cell just enough company. Tap the cells around it.',
    moral: 'A live cell with two or three live neighbours lives on.',
    dish: dishOf('----- -...- -.#.- -...- -----'),
  },
  {
    cause: 'overcrowding',
    task: 'Company can be too much. Crowd the middle cell.',
    moral: 'A live cell with more than three live neighbours dies.',
    dish: dishOf('----- -...- -o#o- -...- -----'),
  },
  {
    cause: 'birth',
    task: 'The middle cell is empty. Find the number of neighbours that brings it to life.',
    moral: 'An empty cell with exactly three live neighbours comes alive.',
    dish: dishOf('----- -o..- -.-.- -...- -----'),
  },
];

export function isReached({ dish, cause }: Stop, own: Shape): boolean {
  return explain(cellsIn(dish, own), LIFE).cause === cause;
}

/** What the tour ends on: a glider, at the start of its way across the dish. */
export const FINALE: Dish = dishOf(`
  -#-------
  --#------
  ###------
  ${'--------- '.repeat(6)}`);
