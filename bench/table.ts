/** Prints a Markdown table a row at a time, as the figures come in. */
export function table(
  title: string,
  columns: Record<string, number>,
): (...cells: string[]) => void {
  const widths = Object.values(columns);
  const print = (...cells: string[]): void =>
    console.log(`| ${cells.map((cell, at) => cell.padEnd(widths[at]!)).join(' | ')} |`);
  console.log(`\n${title}\n`);
  print(...Object.keys(columns));
  print(...widths.map((width) => '-'.repeat(width)));
  return print;
}

export const ms = (value: number): string => value.toFixed(value < 10 ? 1 : 0);
export const times = (ratio: number): string => `${ratio.toFixed(ratio < 10 ? 2 : 0)}×`;
export const verdict = (holds: boolean): string => (holds ? 'met' : 'MISSED');

export function spellCount(count: number): string {
  const power = Math.log2(count);
  return Number.isInteger(power) && power > 10 ? `2^${power}` : count.toLocaleString('en');
}
