import { moves, type Motion } from '../core/motion.ts';

export type Kind = 'still life' | 'oscillator' | 'spaceship' | 'dies' | 'unknown';

/** What something is. Its motion is all zeros unless it repeats. */
export interface Identity extends Motion {
  readonly kind: Kind;
  readonly apgcode?: string;
  /** What the library calls it. */
  readonly name?: string;
  /** For `dies`, how many generations that takes; for `unknown`, how many were searched. */
  readonly generations?: number;
  /** For `unknown`: it is part of a bounded board's cycle, though no object of the open plane. */
  readonly needsEdges?: boolean;
}

export function repeating(motion: Motion): Identity {
  const { period, dx, dy } = motion;
  const kind = moves(motion) ? 'spaceship' : period > 1 ? 'oscillator' : 'still life';
  return { kind, period, dx, dy };
}

export function passing(kind: 'dies' | 'unknown', generations: number): Identity {
  return { kind, period: 0, dx: 0, dy: 0, generations };
}
