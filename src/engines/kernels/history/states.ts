// What the planes after the first mean in History and Super: it stands for shared/states.ts.
//
// States come in pairs, an odd one that is alive and the even one after it, which is dead:
//
//     pair     0     1     2     3     4      5      6      …   12
//     states   1 2   3 4   5 6   7 8   9 10   11 12  13 14  …   25
//
//     plane 0    the cell is alive, in whichever state: all that the rule's gates see
//     plane 1    it is dead, but not in state 0
//     plane 2…   the bits of its pair
//
// That is a block's own layout, but for plane 0, which there holds state 1 alone.
// core/rules/history-step.ts says the same as this file, a cell at a time.

import { countedNeighbours } from '../shared/host';
import { BLOCK_SIZE, blockRow, occupiedRow, planes, ROW_BYTES } from '../shared/layout';
import { and, andNot, anyRow, everyRow, or, shiftEast, shiftWest, Word, xor } from '../shared/word';

const DEAD_PLANE = 1;
const PAIR_PLANE = 2;
/** History's planes; Super has two more. */
const HISTORY_PLANES = 4;

/** The pairs that the rules name, by what their states do. */
enum Pair {
  Plain = 0,
  Marked = 1,
  StartOrWall = 2,
  Gate = 3,
  SecondTrail = 4,
  ThirdTrail = 5,
  /** From here on, live cells leave no trail and dead ones are labels. */
  Vanishing = 6,
  Removable = 7,
  FirstCycling = 8,
  SecondCycling = 9,
  ThirdCycling = 10,
  Hidden = 11,
}

export let changedStates: Word = everyRow(0);

/** No step makes a wall, so until one is written none needs looking for. */
let hasWalls = false;

// @inline
export function planesSeen(): i32 {
  return planes;
}

// prettier-ignore
// @inline
export function stepStates(
  from: usize, to: usize, stride: i32, west: usize, east: usize,
  wasAlive: Word, alive: Word, free: Word,
): Word {
  const besideWall = hasWalls ? cellsBesideWalls(from, stride, west, east) : everyRow(0);
  changedStates = everyRow(0);
  if (planes > HISTORY_PLANES) return stepSuper(from, to, stride, west, east, alive, besideWall, free);

  const own = from + ROW_BYTES;
  const wasDead = load<Word>(own + DEAD_PLANE * stride);
  const marked = load<Word>(own + PAIR_PLANE * stride);
  const startOrWall = load<Word>(own + (PAIR_PLANE + 1) * stride);
  const lives = andNot(alive, or(and(wasDead, startOrWall), and(wasAlive, besideWall)));
  const startEnds = andNot(and(wasAlive, startOrWall), lives);
  write(to + DEAD_PLANE * stride, andNot(or(wasAlive, wasDead), lives), free);
  write(to + PAIR_PLANE * stride, or(marked, startEnds), free);
  write(to + (PAIR_PLANE + 1) * stride, xor(startOrWall, startEnds), free);
  return lives;
}

// @inline
function write(to: usize, word: Word, free: Word): void {
  const old = load<Word>(to);
  const change = and(xor(old, word), free);
  store<Word>(to, xor(old, change));
  changedStates = or(changedStates, change);
}

function cellsBesideWalls(from: usize, stride: i32, west: usize, east: usize): Word {
  let beside = everyRow(0);
  for (let row = 0; row < 3; row++) {
    const at = row * ROW_BYTES;
    const walls = wallsAt(from + at, stride);
    const counted = countedInRow(row);
    if (counted & 1) beside = or(beside, fromWest(walls, wallsAt(west + at, stride)));
    if (counted & 2) beside = or(beside, walls);
    if (counted & 4) beside = or(beside, fromEast(walls, wallsAt(east + at, stride)));
  }
  return beside;
}

// @inline
function wallsAt(at: usize, stride: i32): Word {
  const walls = and(load<Word>(at + DEAD_PLANE * stride), load<Word>(at + 3 * stride));
  if (planes === HISTORY_PLANES) return walls;
  const others = or(load<Word>(at + 4 * stride), load<Word>(at + 5 * stride));
  return andNot(walls, or(load<Word>(at + PAIR_PLANE * stride), others));
}

/** Which of the three cells of a row of the neighbourhood count, the west one in the lowest bit. */
// @inline
function countedInRow(row: i32): i32 {
  const withCentre = (countedNeighbours & 15) | ((countedNeighbours >> 4) << 5);
  return (withCentre >> (3 * row)) & 7;
}

// @inline
function fromWest(own: Word, west: Word): Word {
  return or(shiftEast(own, 1), shiftWest(west, 31));
}

// @inline
function fromEast(own: Word, east: Word): Word {
  return or(shiftWest(own, 1), shiftEast(east, 31));
}

// Super.

/** The pairs of the cells in hand, bit by bit. */
let ones: Word = everyRow(0);
let twos: Word = everyRow(0);
let fours: Word = everyRow(0);
let eights: Word = everyRow(0);

// @inline
function inPair(pair: Pair): Word {
  const low = and(pair & 1 ? ones : not(ones), pair & 2 ? twos : not(twos));
  return and(low, and(pair & 4 ? fours : not(fours), pair & 8 ? eights : not(eights)));
}

// @inline
function inHighPair(): Word {
  return or(eights, and(fours, twos));
}

// @inline
function setPair(cells: Word, pair: Pair): void {
  ones = pair & 1 ? or(ones, cells) : andNot(ones, cells);
  twos = pair & 2 ? or(twos, cells) : andNot(twos, cells);
  fours = pair & 4 ? or(fours, cells) : andNot(fours, cells);
  eights = pair & 8 ? or(eights, cells) : andNot(eights, cells);
}

// @inline
function not(word: Word): Word {
  return xor(word, everyRow(u32.MAX_VALUE));
}

// prettier-ignore
function stepSuper(
  from: usize, to: usize, stride: i32, west: usize, east: usize,
  alive: Word, besideWall: Word, free: Word,
): Word {
  const own = from + ROW_BYTES;
  const wasAlive = load<Word>(own);
  const wasDead = load<Word>(own + DEAD_PLANE * stride);
  takePairs(own, 0, 0, stride);
  const high = inHighPair();
  const wall = and(wasDead, inPair(Pair.StartOrWall));
  const erased = and(besideWall, or(high, inPair(Pair.Gate)));
  const lives = andNot(alive, or(or(wall, erased), and(wasAlive, besideWall)));
  const died = andNot(wasAlive, lives);
  const inheriting = andNot(lives, or(wasAlive, or(inPair(Pair.Marked), inPair(Pair.Gate))));
  const labels = andNot(and(wasDead, high), or(lives, erased));
  const gone = or(erased, or(and(died, high), and(labels, inPair(Pair.Vanishing))));

  if (anyRow(or(inheriting, labels))) {
    surveyNeighbours(from, stride, west, east);
    takePairs(own, 0, 0, stride);
    changeLabels(labels);
    inherit(inheriting);
  }
  setPair(and(died, inPair(Pair.StartOrWall)), Pair.Marked);
  setPair(gone, Pair.Plain);

  write(to + DEAD_PLANE * stride, andNot(or(wasAlive, wasDead), or(lives, gone)), free);
  write(to + PAIR_PLANE * stride, ones, free);
  write(to + (PAIR_PLANE + 1) * stride, twos, free);
  write(to + (PAIR_PLANE + 2) * stride, fours, free);
  write(to + (PAIR_PLANE + 3) * stride, eights, free);
  return lives;
}

/** A word of one plane, as seen by the cells `dx` columns from it; `beside` is the next strip. */
// @inline
function seen(at: usize, beside: usize, dx: i32): Word {
  if (dx === 0) return load<Word>(at);
  if (dx < 0) return fromWest(load<Word>(at), load<Word>(beside));
  return fromEast(load<Word>(at), load<Word>(beside));
}

// @inline
function takePairs(at: usize, beside: usize, dx: i32, stride: i32): void {
  const first = PAIR_PLANE * stride;
  ones = seen(at + first, beside + first, dx);
  twos = seen(at + first + stride, beside + first + stride, dx);
  fours = seen(at + first + 2 * stride, beside + first + 2 * stride, dx);
  eights = seen(at + first + 3 * stride, beside + first + 3 * stride, dx);
}

/** For each kind of neighbour, the cells in hand that have one. */
@unmanaged
class Nearby {
  alive: Word;
  plainOrStart: Word;
  marked: Word;
  gate: Word;
  secondTrail: Word;
  thirdTrail: Word;
  /** A live cell without a trail, and the bits of the pairs of all such. */
  high: Word;
  highOnes: Word;
  highTwos: Word;
  highFours: Word;
  highEights: Word;
  /** Two of those that differ. */
  mixedHigh: Word;
  vanishing: Word;
  firstCycling: Word;
  secondCycling: Word;
  thirdCycling: Word;
}

const near = changetype<Nearby>(memory.data(offsetof<Nearby>(), 16));

function surveyNeighbours(from: usize, stride: i32, west: usize, east: usize): void {
  memory.fill(changetype<usize>(near), 0, offsetof<Nearby>());
  for (let row = 0; row < 3; row++) {
    for (let dx = -1; dx <= 1; dx++) {
      if (!((countedInRow(row) >> (dx + 1)) & 1)) continue;
      const at = from + row * ROW_BYTES;
      const beside = (dx < 0 ? west : east) + row * ROW_BYTES;
      takePairs(at, beside, dx, stride);
      noteLive(seen(at, beside, dx));
      noteDead(seen(at + DEAD_PLANE * stride, beside + DEAD_PLANE * stride, dx));
    }
  }
}

// @inline
function noteLive(alive: Word): void {
  const plainOrStart = or(inPair(Pair.Plain), inPair(Pair.StartOrWall));
  near.alive = or(near.alive, alive);
  near.plainOrStart = or(near.plainOrStart, and(alive, plainOrStart));
  near.marked = or(near.marked, and(alive, inPair(Pair.Marked)));
  near.gate = or(near.gate, and(alive, inPair(Pair.Gate)));
  near.secondTrail = or(near.secondTrail, and(alive, inPair(Pair.SecondTrail)));
  near.thirdTrail = or(near.thirdTrail, and(alive, inPair(Pair.ThirdTrail)));

  const high = and(alive, inHighPair());
  const differing = or(
    or(xor(ones, near.highOnes), xor(twos, near.highTwos)),
    or(xor(fours, near.highFours), xor(eights, near.highEights)),
  );
  near.mixedHigh = or(near.mixedHigh, and(and(high, near.high), differing));
  near.high = or(near.high, high);
  near.highOnes = or(near.highOnes, and(high, ones));
  near.highTwos = or(near.highTwos, and(high, twos));
  near.highFours = or(near.highFours, and(high, fours));
  near.highEights = or(near.highEights, and(high, eights));
}

// @inline
function noteDead(dead: Word): void {
  near.vanishing = or(near.vanishing, and(dead, inPair(Pair.Vanishing)));
  near.firstCycling = or(near.firstCycling, and(dead, inPair(Pair.FirstCycling)));
  near.secondCycling = or(near.secondCycling, and(dead, inPair(Pair.SecondCycling)));
  near.thirdCycling = or(near.thirdCycling, and(dead, inPair(Pair.ThirdCycling)));
}

// @inline
function changeLabels(labels: Word): void {
  const touched = or(near.alive, near.vanishing);
  const toVanishing = and(inPair(Pair.Removable), touched);
  const toThird = and(inPair(Pair.FirstCycling), near.thirdCycling);
  const toSecond = and(inPair(Pair.ThirdCycling), near.secondCycling);
  const toFirst = or(
    and(inPair(Pair.SecondCycling), near.firstCycling),
    and(inPair(Pair.Hidden), or(touched, near.firstCycling)),
  );
  setPair(and(labels, toVanishing), Pair.Vanishing);
  setPair(and(labels, toFirst), Pair.FirstCycling);
  setPair(and(labels, toSecond), Pair.SecondCycling);
  setPair(and(labels, toThird), Pair.ThirdCycling);
}

/** Gives newborn cells the state that their parents agree on. */
// @inline
function inherit(born: Word): void {
  setPair(born, Pair.Plain);
  const coloured = andNot(born, near.plainOrStart);
  const trails = or(near.secondTrail, near.thirdTrail);

  const oneTrail = andNot(coloured, or(near.marked, near.high));
  setPair(and(oneTrail, andNot(near.secondTrail, near.thirdTrail)), Pair.SecondTrail);
  setPair(and(oneTrail, andNot(near.thirdTrail, near.secondTrail)), Pair.ThirdTrail);

  const trailless = andNot(coloured, trails);
  const agreed = andNot(and(trailless, near.high), or(near.mixedHigh, near.gate));
  setPair(
    andNot(and(trailless, or(near.high, near.gate)), or(agreed, near.marked)),
    Pair.Vanishing,
  );
  ones = or(ones, and(agreed, near.highOnes));
  twos = or(twos, and(agreed, near.highTwos));
  fours = or(fours, and(agreed, near.highFours));
  eights = or(eights, and(agreed, near.highEights));
}

// The shared block.

export function importBlock(): void {
  gatherPopulation();
  for (let row = 0; row < BLOCK_SIZE && !hasWalls; row++) {
    // Some labels pass for walls here, which costs only time.
    hasWalls = (load<u32>(blockRow(DEAD_PLANE, row)) & load<u32>(blockRow(3, row))) !== 0;
  }
}

export function exportBlock(): void {
  for (let row = 0; row < BLOCK_SIZE; row++) {
    let plain = load<u32>(blockRow(0, row));
    for (let plane = PAIR_PLANE; plane < planes; plane++) plain &= ~load<u32>(blockRow(plane, row));
    store<u32>(blockRow(0, row), plain);
  }
}

/** Only live cells count. */
export function gatherPopulation(): void {
  for (let row = 0; row < BLOCK_SIZE; row++) {
    store<u32>(blockRow(0, row), occupiedRow(row) & ~load<u32>(blockRow(DEAD_PLANE, row)));
  }
}

/** Live cells come first, and then the highest state, so that a mark shows through a trail. */
// @inline
export function rankOf(state: u8): u8 {
  return ((state & 1) << 7) | state;
}

// @inline
export function decidingPlane(question: i32): i32 {
  return question === 1 ? DEAD_PLANE : planes + 1 - question;
}

// @inline
export function bitLoses(plane: i32): bool {
  return plane === DEAD_PLANE;
}
