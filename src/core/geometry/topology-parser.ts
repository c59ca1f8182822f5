import { RuleError } from '../errors.ts';
import { MAX_BOARD_SIDE } from '../limits.ts';
import { grouped } from '../phrases.ts';
import { crossSurface, kleinBottle, sphere } from './surfaces.ts';
import { plane, torus, type Topology } from './topology.ts';

const SUFFIX = /^([PTKCS])(\d+)(\*)?([+-]\d+)?(?:,(\d+)(\*)?([+-]\d+)?)?$/;

/** Reads what follows the colon of a rule, such as `P20,10`, `T30+5,20` or `K30*,20`. */
export function parseTopology(text: string): Topology {
  const refuse = (cause: string): never => {
    throw new RuleError(`":${text}" is not a grid that Petri runs: ${cause}`);
  };
  const [, letter, w, twistX, sx = 0, h = w, twistY, sy = 0] =
    SUFFIX.exec(text.replace(/\s/g, '').toUpperCase()) ??
    refuse(
      'write a plane as :P30,20 and a torus as :T30,20; a Klein bottle is :K30*,20, a cross-surface :C30,20 and a sphere :S30',
    );
  const [width, height, shiftX, shiftY] = [Number(w), Number(h), Number(sx), Number(sy)];
  if (Math.max(width, height, Math.abs(shiftX), Math.abs(shiftY)) > MAX_BOARD_SIDE) {
    refuse(`a side has at most ${grouped(MAX_BOARD_SIDE)} cells`);
  }
  const hasShift = shiftX !== 0 || shiftY !== 0;
  if ((twistX || twistY) && letter !== 'K') refuse('only a Klein bottle can have a twist');
  if (hasShift && letter !== 'T' && letter !== 'K') {
    refuse('only a torus can have a shift, or the twisted edges of a Klein bottle');
  }
  if (shiftX && shiftY) refuse('only one pair of edges can have a shift');

  if (letter === 'P') return plane(width, height);
  if (letter === 'T') {
    if (hasShift && !(width && height)) refuse('an unbounded torus cannot have a shift');
    return torus(width, height, shiftX % width || 0, shiftY % height || 0);
  }

  if (!width || !height) refuse('only a plane or a torus can have a side of 0, which has no end');
  if (letter === 'C') return crossSurface(width, height);
  if (letter === 'S') return width === height ? sphere(width) : refuse('a sphere is square');
  if (twistX && twistY) refuse('a Klein bottle has one twist; with two it is a cross-surface, :C');
  if (twistX ? shiftY : shiftX) refuse('a Klein bottle can have a shift only on its twisted edges');
  return twistX
    ? kleinBottle(width, height, 'horizontal', shiftX % width !== 0)
    : kleinBottle(width, height, 'vertical', shiftY % height !== 0);
}
