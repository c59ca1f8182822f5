import { gate, type Gate } from '../glider-logic.ts';
import type { Shot, Wonder } from '../wonder.ts';

const SPEED = 120;

function gateWonder(
  words: Pick<Wonder, 'id' | 'title' | 'teaser'> & { caption: string },
  shot: Shot,
  circuit: Gate,
): Wonder {
  const { caption, ...names } = words;
  return {
    ...names,
    look: 'trails',
    build: circuit.build,
    chapters: [{ from: 0, caption, shot, speed: SPEED }],
    picture: { generation: 60 },
    circuit,
  };
}

export const NOT_GATE = gateWonder(
  {
    id: 'not-gate',
    title: 'A NOT gate',
    teaser: 'Gliders that say the opposite',
    caption: 'A stream of gliders means “on”. Tap A: its gliders shoot down the other gun’s.',
  },
  { x: 2, y: 5, width: 98, height: 96 },
  gate('NOT A', [{ input: { name: 'A', on: false } }]),
);

export const AND_GATE = gateWonder(
  {
    id: 'and-gate',
    title: 'An AND gate',
    teaser: 'Tap the inputs of a glider circuit',
    caption: 'The gun on the right shoots down A, unless B stops it first. Tap A and B.',
  },
  { x: -8, y: 14, width: 118, height: 114 },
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
    caption:
      'Either input stops the gun on the right, and lets the lowest stream through. Tap one.',
  },
  { x: -14, y: 22, width: 128, height: 130 },
  gate('A OR B', [
    { input: { name: 'B', on: false } },
    { input: { name: 'A', on: false } },
    { isOutput: true },
  ]),
);
