import { populationOf, type Cells } from '../core/cells.ts';
import { createPattern } from '../core/pattern.ts';
import { capitalised, counted } from '../core/phrases.ts';
import type { Rule } from '../core/rule.ts';
import { findEntry } from '../library/library.ts';
import { checkAnalysable } from './analysable.ts';
import { identify } from './identify.ts';
import type { Lab } from './lab.ts';
import { clusterAround, gunAround, nearestTo, objectAround } from './pick.ts';
import { cellsOfShape } from './shape.ts';
import type { Surroundings } from './surroundings.ts';
import { spellIdentity } from './wording.ts';

/** The answer to "what is this?", ready to show. */
export interface Finding {
  readonly cells: Cells;
  readonly title: string;
  readonly facts: string;
  readonly apgcode?: string;
  /** What the library says of it. */
  readonly about?: string;
}

/** What some cells would be on their own, on an unbounded board. */
export function findingOf(cells: Cells, rule: Rule, lab: Lab): Finding {
  const identity = identify(createPattern({ cells, rule }), lab);
  const { name, apgcode, period } = identity;
  const facts = spellIdentity(identity);
  return {
    cells,
    title: name ?? counted(Number(populationOf(cells)), 'cell'),
    facts: period || !cells.root ? capitalised(facts) : `On its own, it ${facts}`,
    apgcode,
    about: name && findEntry(name)?.about,
  };
}

/** What lies at the centre of some surroundings, or at most `reach` cells from it. */
export function findingAt(around: Surroundings, reach: number, lab: Lab): Finding | undefined {
  const { shape, rule, centre, radius } = around;
  const seed = nearestTo(0, 0, shape, reach);
  if (!seed) return undefined;
  const cluster = clusterAround(seed, shape);
  const cells = cellsOfShape(cluster, centre);
  checkAnalysable({ rule, cells });
  if (cluster.some(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) > radius - 2)) {
    return { cells, title: 'Too large for a press', facts: 'Select all of it, and ask again' };
  }

  const gun = gunAround(seed, shape, lab.catalogueFor(rule));
  if (gun) {
    const { name: title, about, claims } = gun.entry;
    const facts = `Gun, period ${claims.period}`;
    return { cells: cellsOfShape(gun.shape, centre), title, facts, about };
  }
  return findingOf(cellsOfShape(objectAround(seed, shape, rule) ?? cluster, centre), rule, lab);
}
