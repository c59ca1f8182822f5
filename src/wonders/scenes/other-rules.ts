// Wonders of rules other than Life.

import { cellsOf } from '../../core/cells/cells-builder.ts';
import { seededRandom, soup } from '../../core/cells/soup.ts';
import { boardBox, torus } from '../../core/geometry/topology.ts';
import { EMPTY_BOX } from '../../core/geometry/box.ts';
import { createPattern, type Pattern } from '../../core/pattern.ts';
import { parseRule } from '../../core/rules/rule-notation.ts';
import { fromLibrary } from '../library-parts.ts';
import { square, type Shot, type Wonder } from '../wonder.ts';

/** On an empty square, facing north. */
const ANT = 2;

/** From this step on, the ant moves two cells each way in every 104. */
const HIGHWAY = { from: 9977, speed: 2 / 104 };

export const LANGTONS_ANT: Wonder = {
  id: 'langtons-ant',
  title: 'Langton’s ant',
  teaser: 'Lost for 10,000 steps, then a highway',
  look: 'plain',
  build: () =>
    createPattern({
      cells: cellsOf([{ x: 0n, y: 0n, state: ANT }]),
      rule: parseRule('Langtons-Ant'),
    }),
  chapters: [
    {
      from: 0,
      caption: 'The ant turns right on an empty square, left on a painted one, and flips it.',
      shot: square(12),
      speed: 4,
    },
    {
      from: 28,
      caption: 'That is its whole mind. For nearly ten thousand steps, it wanders without a plan.',
      shot: (step) => square(12 + Math.sqrt(step) * 0.55, step / 2500),
      speed: (step) => (step < 150 ? 60 : step < 900 ? 250 : 1000),
    },
    {
      from: HIGHWAY.from,
      caption: 'Then it falls into a dance of 104 steps, and builds a highway that never ends.',
      shot(step) {
        const road = (step - HIGHWAY.from) * HIGHWAY.speed;
        return square(67 + road, 4 - road / 2, road / 2);
      },
      speed: 250,
    },
  ],
  end: 13_000,
  picture: { generation: 11_400, shot: square(74, -5, 7) },
};

const TORUS_SIDE = 160;

/** A small torus, filled at random. */
function soupOnTorus(rule: string, density: number, seed: number): Pattern {
  const topology = torus(TORUS_SIDE, TORUS_SIDE);
  const cells = soup(boardBox(topology, EMPTY_BOX), density, seededRandom(seed));
  return createPattern({ cells, topology, rule: parseRule(rule) });
}

export const BUGS: Wonder = {
  id: 'boscos-bugs',
  title: 'Bosco’s bugs',
  teaser: 'Creatures condense out of noise',
  look: 'aurora',
  build: () => soupOnTorus('R5,C0,M1,S34..58,B34..45,NM', 0.5, 40),
  chapters: [
    {
      from: 0,
      caption: 'Pure noise, in Kellie Evans’s rule, where each cell counts 120 neighbours.',
      shot: square(TORUS_SIDE + 4),
      speed: (generation) => (generation < 12 ? 4 : 15),
    },
    {
      from: 60,
      caption: 'It curdles into blobs. Those with a hole off centre are bugs, and they swim.',
      shot: square(TORUS_SIDE + 4),
      speed: 30,
    },
    {
      from: 360,
      caption: 'Four bugs have survived. Each that swims off one edge comes back at the other.',
      shot: square(TORUS_SIDE + 4),
      speed: 30,
    },
  ],
  picture: { generation: 120, shot: square(110) },
};

export const BRAIN: Wonder = {
  id: 'brians-brain',
  title: 'Brian’s Brain',
  teaser: 'A storm in which nothing stands still',
  look: 'plain',
  build: () => soupOnTorus("Brian's Brain", 0.06, 1),
  chapters: [
    {
      from: 0,
      caption: 'In Brian Silverman’s rule a cell fires once, like a nerve, and then has to rest.',
      shot: square(44),
      speed: 4,
    },
    {
      from: 24,
      caption:
        'So nothing can stand still. The sparks race, collide and breed, for thousands of generations.',
      shot: square(110),
      speed: 15,
    },
  ],
  picture: { generation: 120, shot: square(70) },
};

const heartsShot = (generation: number): Shot => square(16 + generation * 2.1);

/** The copies are whole every eighth generation, so it lingers there. */
const heartbeat = (generation: number): number => (generation % 8 === 0 ? 1 : 15);

export const REPLICATOR: Wonder = {
  id: 'replicator',
  title: 'A heart that copies itself',
  teaser: 'A replicator, and its fractal',
  look: 'plain',
  build: () => fromLibrary('replicating-heart'),
  chapters: [
    {
      from: 0,
      caption: 'In Edward Fredkin’s rule, a cell lives if it has an odd number of neighbours.',
      shot: heartsShot,
      speed: (generation) => (generation === 0 ? 1 : 2),
    },
    {
      from: 8,
      caption: 'Eight hearts! Every eighth generation, the noise clears into perfect copies.',
      shot: heartsShot,
      speed: heartbeat,
    },
    {
      from: 120,
      caption: '416 hearts, in a fractal. Any drawing at all would have done the same.',
      shot: heartsShot,
      speed: 8,
    },
  ],
  end: 120,
  picture: { generation: 24, shot: square(62) },
};

const rugShot = (generation: number): Shot => square(14 + generation * 2.05);

export const RUG: Wonder = {
  id: 'persian-rug',
  title: 'A Persian rug',
  teaser: 'Four cells weave it afresh each moment',
  look: 'trails',
  build: () => createPattern({ cells: fromLibrary('block').cells, rule: parseRule('B234/S') }),
  chapters: [
    {
      from: 0,
      caption: 'Four cells, in a rule where no cell ever survives. Each picture is wholly new.',
      shot: rugShot,
      speed: 4,
    },
    {
      from: 28,
      caption: 'The rule has no left or right, so the symmetry is never lost. Unless you tap it.',
      shot: rugShot,
      speed: 4,
    },
  ],
  end: 92,
  picture: { generation: 36 },
};

const mazeShot = (generation: number): Shot => square(22 + generation * 0.62);

export const MAZE: Wonder = {
  id: 'maze',
  title: 'A maze that grows',
  teaser: 'From a pinch of random cells',
  look: 'ember',
  build: () =>
    createPattern({
      cells: soup({ x: -4n, y: -4n, width: 8n, height: 8n }, 0.4, seededRandom(1)),
      rule: parseRule('Maze'),
    }),
  chapters: [
    {
      from: 0,
      caption: 'Cells are born here as in Life, but they survive with one to five neighbours.',
      shot: mazeShot,
      speed: 8,
    },
    {
      from: 50,
      caption:
        'Only the edge still changes. Behind it, the cells have set into walls and corridors.',
      shot: mazeShot,
      speed: 15,
    },
  ],
  end: 240,
  picture: { generation: 100, shot: square(72) },
};
