// What the analyses find, in the words that the app and the command line share.

import type { Lattice } from '../core/geometry/lattice.ts';
import { formatSpeed, type Motion } from '../core/geometry/motion.ts';
import { counted, grouped } from '../core/phrases.ts';
import type { Census, CensusRow } from './census.ts';
import type { ObjectIdentity } from './identity.ts';

/** Like `north-east`, where north is the top of an upright board. */
function formatHeading({ dx, dy }: Motion, lattice?: Lattice): string {
  const east = lattice === 'hexagonal' ? dx - dy / 2 : dx;
  const parts = [dy && (dy < 0 ? 'north' : 'south'), east && (east < 0 ? 'west' : 'east')];
  return parts.filter(Boolean).join('-');
}

/** What it does, which all of its orientations share. */
export function formatBehaviour(identity: ObjectIdentity, lattice?: Lattice): string {
  const { kind, period, generations = 0 } = identity;
  switch (kind) {
    case 'still life':
      return kind;
    case 'oscillator':
      return `oscillator, period ${grouped(period)}`;
    case 'spaceship':
      return `spaceship, ${formatSpeed(identity, lattice)}, period ${grouped(period)}`;
    case 'dies':
      return generations ? `dies after ${counted(generations, 'generation')}` : 'empty';
    case 'unknown':
      if (identity.needsEdges) return 'lasts on this board, but not without its edges';
      return `does not repeat within ${counted(generations, 'generation')}`;
  }
}

export function formatIdentity(identity: ObjectIdentity, lattice?: Lattice): string {
  const heading =
    identity.kind === 'spaceship' ? `, heading ${formatHeading(identity, lattice)}` : '';
  return formatBehaviour(identity, lattice) + heading;
}

export function titleOfRow({ identity, example }: CensusRow): string {
  const { name, apgcode, kind } = identity;
  return name ?? apgcode ?? `${counted(example.length, 'cell')}, ${kind}`;
}

/** How many ships a census has seen. */
export function countShips({ rows }: Census): number {
  const ships = rows.filter(({ identity }) => identity.kind === 'spaceship');
  return ships.reduce((sum, { sightings }) => sum + sightings.length, 0);
}

/** A phrase such as `froze at generation 4`. */
export function formatOutcome({ outcome, generation, period }: Census): string {
  const when = `generation ${grouped(generation)}`;
  switch (outcome) {
    case 'died':
      return `died out at ${when}`;
    case 'frozen':
      return `froze at ${when}`;
    case 'repeating':
      return `settled at ${when} into a cycle of ${grouped(period)}`;
    case 'unsettled':
      return `unsettled at ${when}`;
  }
}

/** The outcome of a census that began at generation `start`, in the tense that suits `now`. */
export function formatStory(census: Census, start: bigint, now: bigint): string {
  const { outcome, generation, population = 0 } = census;
  const when = `generation ${grouped(generation)}`;
  const cells = counted(population, 'cell');
  if (outcome === 'unsettled') return `It is still changing at ${when}, where the search ends.`;
  if (generation === start && start <= now) {
    return population ? `It has settled already, with ${cells}.` : 'The board is empty.';
  }
  if (generation <= now) {
    return `It ${formatOutcome(census)}${population ? `, with ${cells}` : ''}.`;
  }
  return population ? `It will settle at ${when}, with ${cells}.` : `It will die out at ${when}.`;
}
