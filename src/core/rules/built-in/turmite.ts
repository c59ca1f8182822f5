// A turmite walks over coloured squares. By its own state and its square's colour it repaints the
// square, moves, and takes another state. It may split or halt; two that meet on a square both vanish.
//
// As in Golly, the first cell states are the bare colours, and the rest are a turmite on a colour:
// counted by colour, then by its state, then by where it faces, clockwise from the north.

import type { State } from '../../cells/cell.ts';
import { RuleError } from '../../errors.ts';
import { MAX_STATES } from '../../limits.ts';
import type { Rgb, TableRule } from '../rule.ts';
import { treeOf } from './tree-of.ts';

export interface Action {
  readonly colour: number;
  /** In quarter turns clockwise, from where it faces. With two it splits, and with none it halts. */
  readonly moves: readonly number[];
  readonly state: number;
}

export interface Turmite {
  readonly name: string;
  readonly noun: 'ant' | 'turmite';
  /** An absolute turmite has 1: it always faces north. */
  readonly facings: 1 | 4;
  readonly colours: number;
  /** For each of its states, one for each colour. */
  readonly actions: readonly Action[];
}

const DIRECTIONS = ['north', 'east', 'south', 'west'];

/** Which way the neighbours to the north, west, east and south must move to reach the centre. */
const INWARDS = [2, 1, 3, 0];

/** What a square has seen coming; a single turmite is `ARRIVAL` plus its state and facing. */
const [NOBODY, COLLISION, ARRIVAL] = [0, 1, 2];

/** Cool colours for the squares, so that the warm one of the turmite stands out. */
// prettier-ignore
const SQUARE_COLOURS: readonly Rgb[] = [
  [32, 178, 150], [84, 120, 240], [176, 104, 232], [140, 196, 64], [48, 176, 232], [226, 190, 70],
  [120, 140, 160], [232, 130, 196], [40, 130, 84], [112, 76, 190], [150, 214, 204],
];
const TURMITE_COLOUR: Rgb = [255, 72, 56];

export function turmiteRule({ name, noun, facings, colours, actions }: Turmite): TableRule {
  const poses = (actions.length / colours) * facings;
  const states = colours + colours * poses;
  if (states > MAX_STATES) {
    throw new RuleError(
      `this ${noun} needs ${states} states, and a rule has at most ${MAX_STATES}`,
    );
  }
  const turmites = Array.from({ length: states - colours }, (_, index) => {
    const [colour, pose] = [Math.floor(index / poses), index % poses];
    const [state, facing] = [Math.floor(pose / facings), pose % facings];
    return { colour, state, facing, action: actions[state * colours + colour]! };
  });

  const notice = (seen: number, neighbour: State, input: number): number => {
    const { facing = 0, action } = turmites[neighbour - colours] ?? {};
    const inwards = INWARDS[input]!;
    if (!action?.moves.some((move) => (facing + move) % 4 === inwards)) return seen;
    return seen === NOBODY ? ARRIVAL + action.state * facings + (inwards % facings) : COLLISION;
  };
  const next = (seen: number, centre: State): State => {
    const colour = turmites[centre - colours]?.action.colour ?? centre;
    return seen < ARRIVAL ? colour : colours + colour * poses + seen - ARRIVAL;
  };

  const squares = Array.from({ length: colours }, (_, colour) => colour);
  const squareName = (colour: number): string =>
    colour === 0 ? 'empty' : colours === 2 ? 'painted' : `colour ${colour}`;
  return {
    kind: 'table',
    notation: name,
    source: name,
    states,
    range: 1,
    neighbourhood: 'vonNeumann',
    tree: treeOf({ states, neighbours: 4, notice, next }),
    colours: [
      ...squares.map((colour) => SQUARE_COLOURS.at((colour - 1) % SQUARE_COLOURS.length)!),
      ...turmites.map(() => TURMITE_COLOUR),
    ],
    names: [
      ...squares.map(squareName),
      ...turmites.map(({ colour, state, facing }) =>
        [
          noun,
          poses > facings && `in state ${state}`,
          facings > 1 && `facing ${DIRECTIONS[facing]}`,
          `on ${squareName(colour)}`,
        ]
          .filter(Boolean)
          .join(' '),
      ),
    ],
  };
}
