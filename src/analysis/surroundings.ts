import { ALIVE, type Point } from '../core/cells/cell.ts';
import { intersection, isEmptyBox, moveBox, type Box } from '../core/geometry/box.ts';
import { boardBox, hasTwistedEdges, isOnBoard, ontoBoard } from '../core/geometry/topology.ts';
import { imageOffsets } from '../core/geometry/torus.ts';
import { WALL } from '../core/rules/history.ts';
import { COUNTED, NEIGHBOUR_OFFSETS } from '../core/rules/neighbourhood.ts';
import type { Rulestring } from '../core/rules/rule-notation.ts';
import { asLifeLike, isAlive, liveRuleOf, type LifeLikeRule } from '../core/rules/rule.ts';
import type { Engine } from '../engines/engine.ts';
import { inReadingOrder, lookUpIn, type Shape, type ShapeCell } from './shape.ts';

/** A square of a world, as the cell in its middle sees it: across joined edges too. */
export interface Surroundings extends Rulestring {
  readonly rule: LifeLikeRule;
  readonly centre: Point;
  readonly radius: number;
  readonly generation: bigint;
  /** Placed from the centre. */
  readonly shape: Shape;
  /** In History and Super the shape is that of the live cells, and these are the ones in state 6. */
  readonly walls?: Shape;
}

/** It costs by the size of the square, however large the world. */
export function surroundingsOf(
  world: Pick<Engine, 'rule' | 'topology' | 'generation' | 'sample' | 'stateAt'>,
  centre: Point,
  radius: number,
): Surroundings {
  const { topology, generation } = world;
  const rule = asLifeLike(liveRuleOf(world.rule));
  const [reach, side] = [BigInt(radius), BigInt(2 * radius + 1)];
  const square: Box = { x: centre.x - reach, y: centre.y - reach, width: side, height: side };
  const cells: ShapeCell[] = [];

  for (const [dx, dy] of imageOffsets(topology)) {
    const image = moveBox(square, BigInt(dx), BigInt(dy));
    const seen = intersection(image, boardBox(topology, image));
    if (isEmptyBox(seen)) continue;
    const [columns, rows] = [Number(seen.width), Number(seen.height)];
    const [left, top] = [Number(seen.x - image.x) - radius, Number(seen.y - image.y) - radius];
    world.sample({ x: seen.x, y: seen.y, level: 0, columns, rows }).values.forEach((state, at) => {
      if (state) cells.push({ x: left + (at % columns), y: top + Math.floor(at / columns), state });
    });
  }
  const beyond = hasTwistedEdges(topology) ? acrossTwistedEdges(world, centre, radius) : [];
  const shape = inReadingOrder([...cells, ...beyond]);
  const around = { rule, topology, generation, centre, radius, shape };
  if (world.rule.kind !== 'history') return around;
  return {
    ...around,
    shape: shape.flatMap((cell) =>
      isAlive(world.rule, cell.state) ? { ...cell, state: ALIVE } : [],
    ),
    walls: shape.filter(({ state }) => state === WALL),
  };
}

/** Tells whether a wall keeps a cell from being alive next: by lying there, or beside a live one. */
export function wallsOf({
  walls = [],
  rule,
}: Surroundings): (x: number, y: number, alive: boolean) => boolean {
  const wallAt = lookUpIn(walls);
  const counted = NEIGHBOUR_OFFSETS.filter((_, bit) => (COUNTED[rule.neighbourhood] >> bit) & 1);
  return (x, y, alive) =>
    alive ? counted.some(([dx, dy]) => wallAt(x + dx, y + dy)) : Boolean(wallAt(x, y));
}

/** What lies off the board is mirrored or turned, so it is looked up cell by cell. */
function* acrossTwistedEdges(
  world: Pick<Engine, 'topology' | 'stateAt'>,
  centre: Point,
  radius: number,
): Generator<ShapeCell> {
  const { topology } = world;
  for (let y = -radius; y <= radius; y++) {
    for (let x = -radius; x <= radius; x++) {
      const point = { x: centre.x + BigInt(x), y: centre.y + BigInt(y) };
      const state = !isOnBoard(topology, point) && world.stateAt(ontoBoard(topology, point)!);
      if (state) yield { x, y, state };
    }
  }
}
