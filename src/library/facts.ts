import { formatSpeed } from '../core/geometry/motion.ts';
import { capitalised, grouped } from '../core/phrases.ts';
import type { Claims, LibraryEntry } from './entry.ts';

function formatClaims(claims: Claims): string[] {
  const { period, shift, lifespan, finalPopulation, growth, copiesAfter, turn } = claims;
  const speed = period && shift && formatSpeed({ period, dx: shift[0], dy: shift[1] });
  const use = turn ? `turns ${turn}°` : claims.eatsGliders && 'eats gliders';
  if (period) return [period > 1 ? `period ${period}` : '', speed || use || ''];
  if (lifespan) return [`${finalPopulation ? 'settles' : 'dies'} at ${grouped(lifespan)}`];
  return [growth ?? `copies itself in ${copiesAfter}`];
}

/** Such as `Spaceship, period 4, c/4 diagonal`. */
export function factsOf({ kind, claims }: LibraryEntry): string {
  return capitalised([kind, ...formatClaims(claims)].filter(Boolean).join(', '));
}

/** Such as `Richard Guy, 1970`; empty where neither is on record. */
export function creditOf({ discoverer, year }: LibraryEntry): string {
  return [discoverer, year].filter(Boolean).join(', ');
}
