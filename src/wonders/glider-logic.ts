// Logic gates in plain Life. A stream of gliders is a 1, and an empty lane a 0.
//
// Where two streams cross in step, their gliders vanish in pairs. So one gun, the supply, fires
// across some lanes. It stops the first stream that it meets, and that stream stops it:
//
//          OR        A        B       supply
//       gun ╲         ╲        ╲       ╱        NOT A is what gets past A.
//            ╲         ╲        ╲    ╱
//             ╲         ╲         ╳             A AND B is what is left of A, which needs B
//              ╲          ╲     ╱   ╲           to stop the supply.
//               ╲           ╳
//                 ╲       ╱   ╲                 A OR B is what is left of a third gun's stream,
//                     ╳                         which needs either to stop the supply.
//
// Every lane ends in an eater. An input is a gun, turned off by one more eater at its mouth. No
// glider touches any but its partner, so the gate survives any mixture of gliders and gaps.

import {
  after,
  before,
  EATER,
  flight,
  GLIDER,
  PERIOD,
  placed,
  pose,
  type Pose,
} from '../banner/parts.ts';
import { transform } from '../camera/matrix.ts';
import { cellsOf } from '../core/cells/cells-builder.ts';
import { boundsOf, NO_CELLS } from '../core/cells/cells.ts';
import { union, widened } from '../core/geometry/box.ts';
import { FLIP_X, UPRIGHT } from '../core/geometry/orientation.ts';
import type { Pattern } from '../core/pattern.ts';
import type { CreateEngine } from '../engines/engines.ts';
import { isAlive, type Circuit, type Input, type Terminal } from './circuit.ts';
import { assemble, gunAt, phaseOf, type Placement } from './glider-machine.ts';
import type { Place } from './place.ts';

/** From a glider that flies south-east to the one, flying south-west, that it will vanish with. */
const PARTNER = pose(14, 1, FLIP_X, 0);

/** Flights in cells, from where a glider is about to reach a crossing. */
const FLIGHTS = { nextLane: 17, supply: 8, switch: 13, gun: 17, eater: 14, probe: 22, output: 32 };

/** A glider is too near to an eater's place for this long, whether it is eaten or flies through. */
const NEAR_EATER = 44;

/** The four cells of an eater that stay as they are while it eats. No glider covers them all. */
const EATER_TAIL = EATER.filter(({ x }) => x >= 6n);

/** In periods: every stream has reached its end. */
const WARM_UP = 20;

interface Lane {
  /** An input has a name, and begins on or off. Any other lane is always on. */
  readonly input?: { readonly name: string; readonly on: boolean };
  readonly isOutput?: boolean;
}

export interface Gate extends Circuit {
  build(createEngine: CreateEngine): Pattern;
}

/** @param lanes in the order that the supply meets them. If none is the output, the supply is. */
export function gate(outputName: string, lanes: readonly Lane[]): Gate {
  const supply = after(pose(0, 0, UPRIGHT, 0), PARTNER);
  const supplyAt = (lane: number): Pose => after(supply, flight(lane * FLIGHTS.nextLane));
  const crossings = lanes.map((_, lane) => before(supplyAt(lane), PARTNER));
  const supplyEnd = supplyAt(lanes.length - 1);
  const output = crossings.find((_, lane) => lanes[lane]!.isOutput) ?? supplyEnd;

  const parts = [
    gunAt(before(supply, flight(FLIGHTS.supply))),
    ...crossings.map((crossing) => gunAt(before(crossing, flight(FLIGHTS.gun)))),
    ...[...crossings, supplyEnd].map((end): Placement => [
      EATER,
      after(end, flight(end === output ? FLIGHTS.output : FLIGHTS.eater)),
    ]),
  ];
  const inputs: Input[] = [];
  lanes.forEach(({ input }, lane) => {
    if (!input) return;
    const site = before(crossings[lane]!, flight(FLIGHTS.switch));
    inputs.unshift(switchAt(input.name, site));
    if (!input.on) parts.push([EATER, site]);
  });

  return {
    inputs,
    outputs: [probeAt(outputName, after(output, flight(FLIGHTS.probe)))],
    summarise: ([on]) => `${outputName} is ${on ? 'on' : 'off'}`,
    build: (createEngine) => assemble(parts, WARM_UP, createEngine),
  };
}

function switchAt(name: string, site: Pose): Input {
  const eater = cellsOf(placed(EATER, site));
  const isOn: Input['isOn'] = (board) =>
    !placed(EATER_TAIL, site).every((cell) => isAlive(board, cell));
  return {
    name,
    label: placeOf(site, -25, -21),
    site: placeOf(site, 6, 6),
    isOn,
    flip(board) {
      // The gliders that are near go too, or one of them might be cut in half.
      let clear = widened(boundsOf(eater), 1n);
      const youngest = phaseOf(Number(board.generation % BigInt(PERIOD)) - site.generation);
      for (let age = youngest; age < NEAR_EATER; age += PERIOD) {
        for (const cells of [Math.floor(age / 4), Math.floor(age / 4) + 1]) {
          clear = union(clear, boundsOf(cellsOf(placed(GLIDER, after(site, flight(cells))))));
        }
      }
      return { type: 'place', clear, cells: isOn(board) ? eater : NO_CELLS };
    },
  };
}

/** Watches a stretch of lane that is never without a glider while the stream flows. */
function probeAt(name: string, start: Pose): Terminal {
  const flights = Array.from({ length: Math.ceil(PERIOD / 4) }, (_, cells) => flight(cells));
  const stretch = flights.flatMap((move) => placed(GLIDER, after(start, move)));
  return {
    name,
    label: placeOf(start, 27, 15),
    isOn: (board) => stretch.some((cell) => isAlive(board, cell)),
  };
}

function placeOf({ matrix }: Pose, ...offset: [number, number]): Place {
  const [x, y] = transform(matrix, offset);
  return { x, y };
}
