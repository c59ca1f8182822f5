import { moves, type Motion } from '../core/geometry/motion.ts';

type ObjectKind = 'still life' | 'oscillator' | 'spaceship' | 'dies' | 'unknown';

/** What something is. Its motion is all zeros unless it repeats. */
export interface ObjectIdentity extends Motion {
  readonly kind: ObjectKind;
  readonly apgcode?: string;
  /** What the library calls it. */
  readonly name?: string;
  /** For `dies`, how many generations that takes; for `unknown`, how many were searched. */
  readonly generations?: number;
  /** For `unknown`: it is part of a bounded board's cycle, though no object of the open plane. */
  readonly needsEdges?: boolean;
}

export function repeating(motion: Motion): ObjectIdentity {
  const { period, dx, dy } = motion;
  const kind = moves(motion) ? 'spaceship' : period > 1 ? 'oscillator' : 'still life';
  return { kind, period, dx, dy };
}

export function nonRepeating(kind: 'dies' | 'unknown', generations: number): ObjectIdentity {
  return { kind, period: 0, dx: 0, dy: 0, generations };
}
