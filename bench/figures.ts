export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly target?: readonly [bound: 'under' | 'at least', limit: number];
}

/** Prints each figure beside its target, and says if all of them hold. */
export function report(figures: readonly Figure[]): boolean {
  const holds = ({ value, target }: Figure): boolean =>
    !target || (target[0] === 'under' ? value < target[1] : value >= target[1]);
  for (const figure of figures) {
    const { name, value, unit, target } = figure;
    const measured = `${value.toFixed(1).padStart(6)} ${unit}`;
    const verdict = target
      ? `${target.join(' ').padEnd(12)} ${holds(figure) ? 'ok' : 'MISSED'}`
      : '';
    console.log(name.padEnd(50), measured.padEnd(19), verdict);
  }
  return figures.every(holds);
}
