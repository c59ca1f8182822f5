// Wonders of plain Life, made of the library's patterns.

import { after, EATER, FIRED, flight, GUN, placed } from '../../banner/parts.ts';
import { CellsBuilder, cellsOf } from '../../core/cells/cells-builder.ts';
import { boundsOf, moveCells, NO_CELLS, type Cells } from '../../core/cells/cells.ts';
import { orient } from '../../core/geometry/orient-cells.ts';
import { TURN_RIGHT, UPRIGHT } from '../../core/geometry/orientation.ts';
import { overlay } from '../../core/cells/overlay.ts';
import { createPattern } from '../../core/pattern.ts';
import { findEntry } from '../../library/library.ts';
import { fromLibrary } from '../library-parts.ts';
import { square, type Label, type Shot, type Wonder } from '../wonder.ts';

/** The R-pentomino's first glider flies north-east from here. */
const FIRST_GLIDER = { from: 69, until: 110, x: -19.5, y: 1.5 };

export const FIVE_CELLS: Wonder = {
  id: 'five-cells',
  title: 'Five cells',
  teaser: 'They run for a thousand generations',
  look: 'aurora',
  build: () => fromLibrary('r-pentomino'),
  chapters: [
    {
      from: 0,
      caption: 'Just five cells: the R-pentomino. How long do you think they will last?',
      shot: (generation) => square(14 + generation * 0.6, -generation / 9),
      speed: (generation) => (generation < 4 ? 2 : 15),
    },
    {
      from: FIRST_GLIDER.from,
      caption: 'At generation 69 a glider appears. The first one ever seen came from here.',
      shot: (generation) => {
        const grown = Math.min(generation / 700, 1);
        return square(50 + 74 * grown, 23 * grown - 11, 7 * grown);
      },
      speed: (generation) => (generation < FIRST_GLIDER.until ? 8 : 60),
    },
    {
      from: 1103,
      caption: 'Calm at last, after 1,103 generations: 116 cells, with six gliders far away.',
      shot: square(124, 12, 7),
      speed: 8,
    },
  ],
  picture: { generation: 260, shot: square(64, -4, 2) },
  labels(generation) {
    const { from, until, x, y } = FIRST_GLIDER;
    if (generation < from || generation > until) return [];
    const flown = (generation - from) / 4;
    return [{ text: 'Glider', x: x + flown, y: y - flown, radius: 5 }];
  },
};

const WHOLE_GUN: Shot = { x: 25, y: 19, width: 58, height: 46 };

export const GUN_AND_EATER: Wonder = {
  id: 'gun-and-eater',
  title: 'A gun and its eater',
  teaser: 'One makes gliders, one unmakes them',
  look: 'glow',
  build: () =>
    createPattern({ cells: cellsOf([...GUN, ...placed(EATER, after(FIRED, flight(20)))]) }),
  chapters: [
    {
      from: 0,
      caption: 'Bill Gosper’s gun of 1970 makes a new glider every 30 generations.',
      shot: (generation) => square(44 + generation / 8, 18 + generation / 16, 5 + generation / 8),
      speed: 15,
    },
    {
      from: 100,
      caption: 'Seven cells lie in wait. They swallow each glider, and heal without a scar.',
      shot: square(22, 45, 31),
      speed: 8,
    },
    {
      from: 165,
      caption: 'Together they could go on for ever. One tap in the wrong place, though…',
      shot: WHOLE_GUN,
      speed: 30,
    },
  ],
  picture: { generation: 165 },
};

/** Each has a lane, whose middle is `x`. */
const RACERS = [
  { id: 'copperhead', x: -36 },
  { id: 'weekender', x: -16 },
  { id: 'lwss', x: 2 },
  { id: 'dart', x: 20 },
  { id: 'loafer', x: 38 },
];

/** Heading north, with its nose on row 0. */
function onStartingLine({ id, x }: (typeof RACERS)[number]): Cells {
  const [right] = findEntry(id)!.claims.shift!;
  const cells = orient(fromLibrary(id).cells, right ? TURN_RIGHT : UPRIGHT);
  return moveCells(cells, BigInt(x), -boundsOf(cells).y);
}

function speedLabel({ id, x }: (typeof RACERS)[number], generation: number): Label {
  const { period, shift } = findEntry(id)!.claims;
  const speed = Math.hypot(...shift!) / period!;
  return { text: `${speed.toFixed(2)}`, x, y: -speed * generation - 5 - generation / 60 };
}

const raceShot = (generation: number): Shot => ({
  x: 0,
  y: -generation * 0.3,
  width: 96,
  height: 44 + generation * 0.44,
});

export const RACE: Wonder = {
  id: 'spaceship-race',
  title: 'The spaceship race',
  teaser: 'Five shapes that fly, at five speeds',
  look: 'aurora',
  build: () => createPattern({ cells: RACERS.map(onStartingLine).reduce(overlay, NO_CELLS) }),
  chapters: [
    {
      from: 0,
      caption: 'No cell ever moves. Each ship dies behind, and is born again a little ahead.',
      shot: raceShot,
      speed: 8,
    },
    {
      from: 50,
      caption: 'The numbers are cells a generation. No spaceship in Life can beat a half.',
      shot: raceShot,
      speed: 30,
    },
    {
      from: 210,
      caption: 'The smallest wins, with 105 cells. The copperhead, on the left, has managed 21.',
      shot: raceShot,
      speed: 15,
    },
  ],
  end: 210,
  picture: { generation: 90, shot: square(98, 0, -20) },
  labels: (generation) => RACERS.map((racer) => speedLabel(racer, generation)),
};

const fillerShot = (generation: number): Shot => square(38 + generation * 1.08);

export const SPACEFILLER: Wonder = {
  id: 'spacefiller',
  title: 'The spacefiller',
  teaser: 'It paints the whole plane in stripes',
  look: 'ember',
  build: () => fromLibrary('spacefiller'),
  chapters: [
    {
      from: 0,
      caption: 'Tim Coe’s Max has 187 cells. Its four corners fly apart, and weave between them.',
      shot: fillerShot,
      speed: 8,
    },
    {
      from: 48,
      caption:
        'Each corner is a loom that never drops a stitch. The stripes behind it stand still.',
      shot: (generation) => square(44, generation / 2 + 2),
      speed: 15,
    },
    {
      from: 120,
      caption:
        'Twice the time, over three times the cells. Now tap a stripe, and watch it unravel.',
      shot: fillerShot,
      speed: 15,
    },
  ],
  end: 240,
  picture: { generation: 44 },
};

const LINE_LENGTH = 1024;

export const STRAIGHT_LINE: Wonder = {
  id: 'straight-line',
  title: 'A straight line',
  teaser: 'The dullest start draws a fractal',
  look: 'ages',
  build() {
    const builder = new CellsBuilder();
    builder.setRun(-LINE_LENGTH / 2, 0, LINE_LENGTH);
    return createPattern({ cells: builder.build() });
  },
  chapters: [
    {
      from: 0,
      caption: 'This is one end of a plain row of 1,024 cells. It splits, and splits again.',
      shot: (generation) => square(30 + generation * 2.4, -LINE_LENGTH / 2 + 8 + generation / 2),
      speed: (generation) => (generation < 8 ? 4 : 15),
    },
    {
      from: 90,
      caption:
        'Each new row is a cell shorter at either end, and leaves a little ash where it stops.',
      shot: (generation) =>
        square(Math.min(generation * 2.7, 1130), Math.min(generation * 1.4 - 580, 0)),
      speed: 60,
    },
    {
      from: 512,
      caption: 'The ash has drawn Sierpiński’s triangles. Nobody put them in the rules.',
      shot: square(1130),
      speed: 30,
    },
  ],
  end: 512,
  picture: { generation: 512 },
};

const MILLIMETRES_A_KILOMETRE = 1e6;

/** Round things, with their widths in millimetres. */
const YARDSTICKS = [
  ['A coin', 24],
  ['A compact disc', 120],
  ['A bicycle wheel', 700],
  ['A trampoline', 3_600],
  ['A circus ring', 13_000],
  ['The London Eye', 120_000],
  ['Meteor Crater', 1.2 * MILLIMETRES_A_KILOMETRE],
  ['Paris', 11 * MILLIMETRES_A_KILOMETRE],
  ['Iceland', 400 * MILLIMETRES_A_KILOMETRE],
  ['The Moon', 3_474 * MILLIMETRES_A_KILOMETRE],
  ['The Earth', 12_742 * MILLIMETRES_A_KILOMETRE],
  ['Jupiter', 139_800 * MILLIMETRES_A_KILOMETRE],
  ['The Moon’s orbit', 768_800 * MILLIMETRES_A_KILOMETRE],
] as const;

/** At first the ark alone, which sails north-west; later its gliders too, which are three times as quick. */
function arkShot(generation: number): Shot {
  const wide = generation / (generation + 2 ** 14);
  const middle = (-generation / 24) * (1 - wide);
  return square(36 + Math.sqrt(generation) * 3 + generation * (0.08 + 0.74 * wide), middle, middle);
}

/** The age doubles about once a second. */
const doubling = (generation: number): number =>
  15 * 2 ** Math.max(Math.floor(Math.log2(generation / 15)), 0);

export const TO_THE_MOON: Wonder = {
  id: 'to-the-moon',
  title: 'To the Moon',
  teaser: 'A trillion generations, while you watch',
  look: 'ages',
  engine: 'hashlife',
  build: () => fromLibrary('noahs-ark'),
  chapters: [
    {
      from: 0,
      caption:
        'Charles Corderman’s ark: 16 cells that grow for ever. Say a cell is a millimetre wide.',
      shot: arkShot,
      speed: doubling,
    },
    {
      from: 2 ** 14,
      caption: 'Time doubles, and doubles again. Those thin lines are streams of gliders.',
      shot: arkShot,
      speed: doubling,
    },
    {
      from: 2 ** 40,
      caption: 'Generation 2⁴⁰. The first gliders have passed the Moon, and every cell is exact.',
      shot: arkShot,
      speed: 30,
    },
  ],
  end: 2 ** 40,
  picture: { generation: 2600, shot: square(290, -80, -80) },
  labels: () => YARDSTICKS.map(([text, width]) => ({ text, x: 0, y: 0, radius: width / 2 })),
};
