import { cycleOf } from '../analysis/cycle.ts';
import { repeating } from '../analysis/identity.ts';
import { shapeOf } from '../analysis/shape.ts';
import { formatBehaviour } from '../analysis/wording.ts';
import { boundsOf } from '../core/cells/cells.ts';
import { crop } from '../core/cells/crop.ts';
import { PetriError } from '../core/errors.ts';
import { latticeOf } from '../core/geometry/lattice.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import type { LifeLikeRule } from '../core/rules/rule.ts';
import type { CreateEngine } from '../engines/engines.ts';
import { APGCODE, readApgcode } from '../formats/apgcode.ts';
import type { Claims } from '../library/entry.ts';
import { objectOfCode } from './objects.ts';
import type { SoupSearch } from './soup-search.ts';
import { soupPattern } from './soups.ts';

/** A found object by itself. */
export interface Specimen {
  readonly pattern: Pattern;
  readonly claims: Claims;
  /** Such as `oscillator, period 3`. */
  readonly behaviour: string;
}

/** Absent if the code does not spell the cells out. */
export function specimenOfCode(apgcode: string, rule: LifeLikeRule): Specimen | undefined {
  const [, kind, number] = APGCODE.exec(apgcode) ?? [];
  if (!kind) return undefined;
  const pattern = { ...readApgcode(apgcode, () => {}), rule };
  const shape = shapeOf(pattern.cells, boundsOf(pattern.cells));
  const cycle = cycleOf(shape, rule, kind === 's' ? 1 : Number(number));
  if (!cycle) return { pattern, claims: {}, behaviour: `period ${number}` };
  const claims: Claims = { period: cycle.period, shift: [cycle.dx, cycle.dy] };
  return { pattern, claims, behaviour: formatBehaviour(repeating(cycle), latticeOf(rule)) };
}

/** For what grows, or is oversized: it is cut out of its soup. */
export function specimenInSoup(
  apgcode: string,
  search: SoupSearch,
  soup: number,
  createEngine: CreateEngine,
): Specimen {
  const { rule } = search.source;
  const [object, appearance] = [objectOfCode(apgcode, rule), search.locate(soup, apgcode)];
  if (!object || !appearance) throw new PetriError('its soup does not leave it');
  const engine = createEngine(soupPattern(search.source, soup));
  engine.advance(BigInt(appearance.generation));
  const cells = crop(engine.snapshot(), appearance.box);
  const pattern = createPattern({ rule, cells, name: object.name ?? apgcode });
  return { pattern, claims: {}, behaviour: object.kind };
}
