import { reach } from '../shared/heap';
import {
  cellsOf,
  CENTRE,
  columnOf,
  copyRows,
  MARGIN,
  MEMORY_END,
  MOST_OCCUPIED,
  OCCUPIED,
  ODD_ROWS,
  QUEUE,
  rowOf,
  SIDE,
  SQUARE_SIZE,
} from './board';
import { prepareWakings, stepOnce, stepTwice } from './step';
import { population, squareCount } from './survey';
import {
  list,
  marksOf,
  occupiedEnd,
  queueEnd,
  setOccupiedEnd,
  setQueueEnd,
  unlist,
  wakeAll,
} from './wake';

const NO_ROWS = memory.data(SQUARE_SIZE);

/** So many squares at each edge of the board stay empty. */
const BORDER: i32 = 3;

/** For so many generations, not even light could reach the border. */
let safeGenerations: i32 = 0;
/** Squares sleep if they repeat in two generations: a step of one, or an edit, may end that. */
let mustWakeAll = false;

export function configure(): void {
  reach(MEMORY_END);
  prepareWakings();
}

/** Empties the board. */
export function begin(): void {
  for (let at = OCCUPIED; at < occupiedEnd; at += sizeof<u32>()) {
    const square = load<u32>(at);
    copyRows(cellsOf(square), NO_ROWS);
    copyRows(cellsOf(square) + ODD_ROWS, NO_ROWS);
    unlist(square);
  }
  for (let at = QUEUE; at < queueEnd; at += sizeof<u32>()) store<u64>(marksOf(load<u32>(at)), 0);
  setOccupiedEnd(OCCUPIED);
  setQueueEnd(QUEUE);
  safeGenerations = 0;
  mustWakeAll = true;
}

/** For a new soup, whose cells lie well within the board. */
export function setCell(x: i32, y: i32): void {
  const across: u32 = x + CENTRE * SQUARE_SIZE;
  const down: u32 = y + CENTRE * SQUARE_SIZE;
  const square = (across / SQUARE_SIZE) * SIDE + down / SQUARE_SIZE;
  const row = cellsOf(square) + (down & 1) * ODD_ROWS + ((down % SQUARE_SIZE) & ~1);
  store<u16>(row, u32(load<u16>(row)) | (1 << (MARGIN + (across % SQUARE_SIZE))));
  setOccupiedEnd(list(occupiedEnd, square));
}

/** False if the soup has outgrown the board, which is then fit only to begin another. */
export function advance(generations: i32): bool {
  if (mustWakeAll && generations > 1) {
    wakeAll();
    mustWakeAll = false;
  }
  for (let pairs = generations >> 1; pairs > 0 && queueEnd > QUEUE; pairs--) {
    if (!hasRoom()) return false;
    stepTwice();
  }
  if (generations & 1) {
    if (!hasRoom()) return false;
    wakeAll();
    stepOnce();
    mustWakeAll = true;
  }
  return true;
}

/** For two more generations. */
// @inline
function hasRoom(): bool {
  safeGenerations -= 2;
  return (safeGenerations >= 0 && squareCount() <= MOST_OCCUPIED) || measureRoom();
}

function measureRoom(): bool {
  // Counting takes the empty squares off the list.
  population();
  let room = SIDE;
  for (let at = OCCUPIED; at < occupiedEnd; at += sizeof<u32>()) {
    const column = i32(columnOf(load<u32>(at)));
    const row = i32(rowOf(load<u32>(at)));
    room = min(room, min(min(column, row), SIDE - 1 - max(column, row)));
  }
  safeGenerations = (room - BORDER) * SQUARE_SIZE - 2;
  return safeGenerations >= 0 && squareCount() <= MOST_OCCUPIED / 2;
}
