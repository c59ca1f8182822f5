// A machine in plain Life that prints a text in gliders, for ever.
//
// The text is seven rows of dots. Each row flies down a lane of its own, as a glider for a dot and
// a gap for a blank, one every 30 generations. Gliders fly diagonally, so the picture is level when
// the camera is turned by an eighth of a turn. Left, right, up and down here are as it then shows.
//
// A row is remembered by a loop that is exactly as many gliders long as the text is wide:
//
//     inverter ──────── the row ───────▶ reflector
//        ▲                                   │
//        │                                   ▼
//     reflector ◀──── its negative ──── duplicator
//                                            │
//                                            ▼
//     eater ◀────────── the lane ─────── reflector
//
// The duplicator lets each glider through to the lane, and fires one back for each gap. The
// inverter turns that negative into the row again. The eater keeps the population bounded, so the
// whole machine is an oscillator, whose period is one lap.
//
// Streams this dense cannot cross. So the loops stand in two wings, four above the words and three
// mirrored below, and the nearer a row is to the middle, the farther out and to the right its loop.
//
// Each part is placed by following one glider, the first dot of its row, from part to part. Then
// the empty machine is run, and the text is written into it a glider at a time, until the loops are
// full and the words are out. No reaction has to be drawn half-way through.

import { similarity, type Vector } from '../camera/matrix.ts';
import type { Area, View } from '../camera/view.ts';
import { ALIVE, DEAD, type Cell } from '../core/cells/cell.ts';
import { HALF_TURN } from '../core/geometry/orientation.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import type { CreateEngine } from '../engines/engines.ts';
import { blankColumns, ROWS, tidied, typeset, type Column } from './font.ts';
import {
  after,
  before,
  DUPLICATOR,
  EATER,
  flight,
  GLIDER,
  INVERTER,
  MIRRORED,
  PASSED_ON,
  PERIOD,
  placed,
  pose,
  REFLECTED,
  REFLECTOR,
  TAKEN_OUT,
} from './parts.ts';

// Distances on the picture are in half-diagonals: x + y runs to the right, and y − x down.

/** How far a glider flies in one period. */
export const COLUMN_PITCH = PERIOD / 2;
/** The closest that a lane can pass the reflector of the next. */
export const ROW_PITCH = 21;
/** From one lane's reflector to the next, which leaves room for a duplicator. Odd, like the pitch. */
const STAGGER = 45;

const MIDDLE_ROW = (ROWS - 1) / 2;

/** The flight from a duplicator to its lane, in cells: the shortest, and the step to the next. */
const DROP = { least: 110, step: 54 };
/** The flight from a loop's far reflector to its inverter, in cells, which closes the loop. */
const RISE = 12;
/** The generations of a lap, apart from the flights along the loop's two long sides. */
const LAP_OF_CORNERS = 266;

/** In columns: the least blank before the text comes again, and the length of the lanes. */
const PAUSE = 16;
const LANE = 120;
/** In columns: how much of the text is out at first. */
const HEAD_START = 42;

/** What the camera shows at least: five letters and the wings, up to the machine's right end. */
const IN_VIEW = { width: 900, height: 1200, right: 45 };
/** In pixels a cell. Between these a glider is an even dot: smaller, a blot; larger, too thin. */
const SCALE = { least: 0.51, most: 0.99 };

/** Cells to set at a generation. */
interface BannerEdit {
  readonly generation: number;
  readonly cells: readonly Cell[];
}

/** @throws a `PetriError` if the text cannot be printed. */
export function buildBanner(text: string, createEngine: CreateEngine): Pattern {
  const tape = paddedToLap(typeset(text));
  const edits = Array.from({ length: ROWS }, (_, row) =>
    editsOfRow(
      row - MIDDLE_ROW,
      tape.map((column) => column[row]!),
    ),
  );

  const engine = createEngine(createPattern(), { engine: 'tiles' });
  const inOrder = edits.flat().sort((a, b) => a.generation - b.generation);
  let now = inOrder[0]!.generation;
  for (const { generation, cells } of inOrder) {
    engine.advance(BigInt(generation - now));
    engine.edit(cells);
    now = generation;
  }
  engine.advance(BigInt(-now));

  return createPattern({
    cells: engine.snapshot(),
    name: tidied(text),
    comments: [
      `A banner: ${ROWS} loops of gliders print its name every ${tape.length * PERIOD} generations.`,
      'To read it, turn it 45 degrees anticlockwise.',
      "Made of Bill Gosper's gun, Dave Buckingham's buckaroo and Dieter Leithner's duplicator.",
    ],
  });
}

/** Shows the words of any banner level, as they leave the machine. */
export function bannerView({ middle, width, height }: Area): View {
  const fit = Math.min(width / IN_VIEW.width, height / IN_VIEW.height);
  const scale = Math.min(Math.max(fit * Math.SQRT2, SCALE.least), SCALE.most);
  const machine = IN_VIEW.right / 2;
  const rightEdge: Vector = [middle[0] + width / 2, middle[1]];
  return {
    origin: { x: 0n, y: 0n },
    matrix: similarity(scale, -Math.PI / 4, [machine, machine], rightEdge),
  };
}

/** A loop grows by eight generations at a time, so only one length in four can be had. */
function paddedToLap(dots: readonly Column[]): Column[] {
  let length = dots.length + PAUSE;
  while (!Number.isInteger(sideOfLoop(length))) length++;
  return [...dots, ...blankColumns(length - dots.length)];
}

function sideOfLoop(columns: number): number {
  return (columns * PERIOD - LAP_OF_CORNERS) / 8;
}

/**
 * Builds a row and fills it, all before generation 0.
 *
 * @param row counts down from the middle one.
 */
function editsOfRow(row: number, dots: readonly boolean[]): BannerEdit[] {
  const [right, down] = [-STAGGER * Math.abs(row), ROW_PITCH * row];
  const toFirstReflector = right + MIDDLE_ROW * STAGGER;
  const [x, y] = [(right - down) / 2, (right + down) / 2];
  const start = pose(x, y, HALF_TURN, -2 * toFirstReflector - HEAD_START * PERIOD);
  const lane = row > 0 ? start : after(start, MIRRORED);
  const length = toFirstReflector + LANE * COLUMN_PITCH;
  const eater = after(start, flight(Math.floor(length / 2)));

  const side = sideOfLoop(dots.length);
  const drop = DROP.least + DROP.step * (MIDDLE_ROW - Math.abs(row));
  const laneCorner = before(lane, REFLECTED);
  const duplicator = before(before(laneCorner, flight(drop)), PASSED_ON);
  const nearCorner = before(duplicator, REFLECTED);
  const farCorner = after(duplicator, TAKEN_OUT, flight(side));
  const inverter = after(farCorner, REFLECTED, flight(RISE));
  // The text is written in here, where a glider is still clear of the reflector.
  const writer = before(nearCorner, flight(8));

  // Long enough to fill the loop, and for the eater to clear what the guns fired before that.
  const periods = Math.max(dots.length, Math.ceil((eater.generation - writer.generation) / PERIOD));
  const last = Math.floor(-writer.generation / PERIOD);
  const first = last - periods - 2;
  const writes = Array.from({ length: last - first + 1 }, (_, at): BannerEdit => {
    const state = dots.at((first + at) % dots.length) ? ALIVE : DEAD;
    return {
      generation: writer.generation + (first + at) * PERIOD,
      cells: placed(GLIDER, writer).map((cell) => ({ ...cell, state })),
    };
  });

  // A part looks the same every period, so it can be put down any number of periods early.
  const ready = writes[0]!.generation - PERIOD;
  const parts = [
    [REFLECTOR, nearCorner],
    [DUPLICATOR, duplicator],
    [REFLECTOR, farCorner],
    [INVERTER, inverter],
    [REFLECTOR, laneCorner],
    [EATER, eater],
  ] as const;
  return [
    ...parts.map(([part, at]) => ({
      generation: ready + ((at.generation - ready) % PERIOD),
      cells: placed(part, at),
    })),
    ...writes,
  ];
}
