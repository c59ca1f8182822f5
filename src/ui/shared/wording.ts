import { isUnbounded, type Topology } from '../../core/geometry/topology.ts';

const grouped = new Intl.NumberFormat('en');
const EXACT_BELOW = 10n ** 12n;

/** Exact while it fits on a phone, and then like `1.268e30`. */
export function formatCount(count: bigint): string {
  if (count < EXACT_BELOW) return grouped.format(count);
  const digits = String(count);
  return `${digits[0]}.${digits.slice(1, 4)}e${digits.length - 1}`;
}

const EDGE_WORDS: Record<Topology['kind'], string> = {
  unbounded: '',
  plane: '',
  torus: ', wrapping',
  'klein-bottle': ', Klein bottle',
  'cross-surface': ', cross-surface',
  sphere: ', sphere',
};

export function formatBoard(topology: Topology): string {
  if (isUnbounded(topology)) return 'Unbounded';
  const { width, height } = topology;
  return `${width || '∞'} × ${height || '∞'}${EDGE_WORDS[topology.kind]}`;
}
