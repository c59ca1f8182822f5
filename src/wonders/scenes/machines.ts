// Wonders that compute or build something.

import { buildBanner } from '../../banner/banner.ts';
import { before, flight, pose } from '../../banner/parts.ts';
import { FLIP_X, FLIP_Y, UPRIGHT } from '../../core/geometry/orientation.ts';
import { gate, type Gate } from '../glider-logic.ts';
import { assemble, gunAt } from '../glider-machine.ts';
import { buildCounter, COUNTER_LAMPS } from '../wire-counter.ts';
import { square, type Shot, type Wonder } from '../wonder.ts';

const GATE_SPEED = 120;

function gateWonder(
  words: Pick<Wonder, 'id' | 'title' | 'teaser' | 'look'> & { caption: string },
  shot: Shot,
  circuit: Gate,
): Wonder {
  const { caption, ...names } = words;
  return {
    ...names,
    build: circuit.build,
    chapters: [{ from: 0, caption, shot, speed: GATE_SPEED }],
    picture: {
      generation: 60,
      shot: { ...shot, width: shot.width - 12, height: shot.height - 18 },
    },
    circuit,
  };
}

export const NOT_GATE = gateWonder(
  {
    id: 'not-gate',
    title: 'A NOT gate',
    teaser: 'Gliders that say the opposite',
    look: 'ember',
    caption: 'A stream of gliders means “on”. Tap A: its gliders shoot down the other gun’s.',
  },
  { x: -1, y: 2, width: 104, height: 86 },
  gate('NOT A', [{ input: { name: 'A', on: false } }]),
);

export const AND_GATE = gateWonder(
  {
    id: 'and-gate',
    title: 'An AND gate',
    teaser: 'Tap the inputs of a glider circuit',
    look: 'aurora',
    caption: 'The gun on the right shoots down A, unless B stops it first. Tap A and B.',
  },
  { x: -11, y: 11, width: 124, height: 104 },
  gate('A AND B', [
    { input: { name: 'B', on: false } },
    { input: { name: 'A', on: true }, isOutput: true },
  ]),
);

export const OR_GATE = gateWonder(
  {
    id: 'or-gate',
    title: 'An OR gate',
    teaser: 'With NOT and AND, enough for a computer',
    look: 'ember',
    caption:
      'Either input stops the gun on the right, and lets the lowest stream through. Tap one.',
  },
  { x: -15, y: 19, width: 128, height: 120 },
  gate('A OR B', [
    { input: { name: 'B', on: false } },
    { input: { name: 'A', on: false } },
    { isOutput: true },
  ]),
);

/** Three gliders that are about to become a lightweight spaceship, heading south. */
const COLLISION = [pose(-5, -5, UPRIGHT, 0), pose(2, -1, FLIP_X, -1), pose(-9, 3, FLIP_Y, 0)];

/** In cells, from each gun. */
const APPROACH = 18;

export const FACTORY: Wonder = {
  id: 'spaceship-factory',
  title: 'A spaceship factory',
  teaser: 'Three gliders in, one spaceship out',
  look: 'aurora',
  build(createEngine) {
    const guns = COLLISION.map((glider) => gunAt(before(glider, flight(APPROACH))));
    return assemble(guns, 0, createEngine);
  },
  chapters: [
    {
      from: 0,
      caption: 'Three guns take aim at one spot. Their timing is right to the generation.',
      shot: square(100, -4, 0),
      speed: 15,
    },
    {
      from: 75,
      caption: 'Three gliders crash, and out of the wreck flies a lightweight spaceship.',
      shot: square(28, -3, 3),
      speed: 8,
    },
    {
      from: 150,
      caption:
        'A new one every 30 generations. Life’s greatest machines are built by such crashes.',
      shot: { x: -4, y: 18, width: 100, height: 110 },
      speed: 30,
    },
  ],
  picture: { generation: 210, shot: { x: -4, y: 4, width: 98, height: 80 } },
};

const WHOLE_COUNTER: Shot = { x: -38, y: -13, width: 86, height: 66 };

export const COUNTER: Wonder = {
  id: 'wireworld-counter',
  title: 'A counter',
  teaser: 'WireWorld’s electrons count in binary',
  look: 'plain',
  build: buildCounter,
  chapters: [
    {
      from: 0,
      caption:
        'In WireWorld, electrons run along wires. This loop sends one out every 60 generations.',
      shot: { x: -14, y: 7, width: 36, height: 24 },
      speed: 10,
    },
    {
      from: 60,
      caption:
        'One electron starts a small loop. The next stops it, and is carried on to the left.',
      shot: { x: -12, y: 4, width: 30, height: 22 },
      speed: 10,
    },
    {
      from: 125,
      caption: 'Six such loops light six lamps, and count to 63 in binary. Add up the lit ones.',
      shot: WHOLE_COUNTER,
      speed: 60,
    },
  ],
  picture: { generation: 2700, shot: { x: -38, y: -8, width: 84, height: 56 } },
  circuit: COUNTER_LAMPS,
};

const LEVEL = -Math.PI / 4;

/** Flies along with the first words that are out. */
function firstWords(generation: number): Shot {
  const along = -313 - generation / 4;
  return { x: along, y: along, width: 260, height: 130, angle: LEVEL };
}

export const BANNER: Wonder = {
  id: 'banner',
  title: 'Banner',
  teaser: 'Your words, printed in gliders',
  look: 'ages',
  build: (createEngine) => buildBanner('Hi!', createEngine),
  chapters: [
    {
      from: 0,
      caption: 'Every dot of these letters is a glider, and all of it is plain Life.',
      shot: firstWords,
      speed: 30,
    },
    {
      from: 180,
      caption: 'Seven loops of gliders remember the rows of dots, and print them for ever.',
      shot: { x: -180, y: -200, width: 660, height: 860, angle: LEVEL },
      speed: 250,
    },
  ],
  picture: { generation: 32 },
};
