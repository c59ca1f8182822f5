import type { Claims, Entry } from './entry.ts';

const greatestDivisor = (a: number, b: number): number => (b ? greatestDivisor(b, a % b) : a);

/** As a share of c, which is one cell a generation: `c/4 diagonal`, `2c/7`, `(2,1)c/6`. */
function spellSpeed(shift: readonly number[], period: number): string {
  const [short, long] = shift.map(Math.abs).sort((a, b) => a - b) as [number, number];
  if (short > 0 && short < long) return `(${long},${short})c/${period}`;
  const divisor = greatestDivisor(long, period);
  const [cells, generations] = [long / divisor, period / divisor];
  const speed = `${cells > 1 ? cells : ''}c${generations > 1 ? `/${generations}` : ''}`;
  return short > 0 ? `${speed} diagonal` : speed;
}

function spellClaims(claims: Claims): (string | undefined)[] {
  const { period, shift, lifespan, finalPopulation, growth, copiesAfter } = claims;
  if (period) return [period > 1 ? `period ${period}` : '', shift && spellSpeed(shift, period)];
  if (lifespan)
    return [`${finalPopulation ? 'settles' : 'dies'} at ${lifespan.toLocaleString('en')}`];
  return [growth ?? `copies itself in ${copiesAfter}`];
}

/** Such as `Spaceship, period 4, c/4 diagonal`. */
export function factsOf({ kind, claims }: Entry): string {
  const facts = [kind, ...spellClaims(claims)].filter(Boolean).join(', ');
  return facts.charAt(0).toUpperCase() + facts.slice(1);
}

/** Such as `Richard Guy, 1970`; empty where neither is on record. */
export function creditOf({ discoverer, year }: Entry): string {
  return [discoverer, year].filter(Boolean).join(', ');
}
