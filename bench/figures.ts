import { Table } from './table.ts';

export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly target?: readonly [bound: 'under' | 'at least', limit: number];
}

export function under(limit: number, unit: string, name: string, value: number): Figure {
  return { name, value, unit, target: ['under', limit] };
}

export function atLeast(limit: number, unit: string, name: string, value: number): Figure {
  return { name, value, unit, target: ['at least', limit] };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

/** Prints each figure beside its target, and says if all of them hold. */
export function report(title: string, figures: readonly Figure[]): boolean {
  const table = new Table(title);
  for (const { name, value, unit, target } of figures) {
    const [bound, limit = 0] = target ?? [];
    table.add({
      What: name,
      Measured: `${Number(value.toFixed(1))} ${unit}`.padEnd(18),
      Target: (target?.join(' ') ?? '').padEnd(12),
      Verdict: bound ? (bound === 'under' ? value < limit : value >= limit) : '',
    });
  }
  return table.holds;
}

/** Of all this process's threads, so far. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
