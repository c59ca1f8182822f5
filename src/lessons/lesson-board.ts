import { inReadingOrder, type Shape, type ShapeCell } from '../analysis/shape.ts';
import { ALIVE } from '../core/cells/cell.ts';

/** A small square board for a lesson, with 0,0 in its middle. */
export interface LessonBoard {
  /** How many cells lie between the middle and the edge. */
  readonly radius: number;
  /** Live cells that cannot be changed. */
  readonly given: Shape;
  /** The learner's cells at the start. */
  readonly start: Shape;
  /** The places that cannot be changed. */
  readonly locked: Shape;
}

/**
 * A lesson board from a square drawing. The learner may change `.` (dead) and `o` (alive), but not
 * `-` (dead) or `#` (alive).
 */
export function lessonBoardOf(drawing: string): LessonBoard {
  const rows = drawing.trim().split(/\s+/);
  const radius = (rows.length - 1) / 2;
  const marked = (marks: string): Shape =>
    rows.flatMap((row, y) =>
      [...row].flatMap((mark, x) =>
        marks.includes(mark) ? [{ x: x - radius, y: y - radius, state: ALIVE }] : [],
      ),
    );
  return { radius, given: marked('#'), start: marked('o'), locked: marked('#-') };
}

export function blankLessonBoard(radius: number): LessonBoard {
  return { radius, given: [], start: [], locked: [] };
}

const isAt = (x: number, y: number) => (spot: ShapeCell) => spot.x === x && spot.y === y;

export function isOpen({ radius, locked }: LessonBoard, x: number, y: number): boolean {
  return Math.max(Math.abs(x), Math.abs(y)) <= radius && !locked.some(isAt(x, y));
}

export function toggled(own: Shape, x: number, y: number): Shape {
  const others = own.filter((spot) => !isAt(x, y)(spot));
  return others.length < own.length ? others : inReadingOrder([...own, { x, y, state: ALIVE }]);
}

/** The given cells and the learner's, together. */
export function cellsIn({ given }: LessonBoard, own: Shape): Shape {
  return inReadingOrder([...given, ...own]);
}
