/** A boolean is a verdict. */
type Row = Record<string, string | number | boolean>;

/** The columns that later rows need wider than their heading and their first cell. */
const WIDTHS: Record<string, number> = { Engine: 8, Pattern: 28, What: 54 };
const LEAST_WIDTH = 6;

/** Prints a Markdown table a row at a time, as the figures come in. */
export class Table {
  /** Whether every verdict so far is good. */
  holds = true;
  private widths?: number[];

  constructor(title: string) {
    console.log(`\n${title}\n`);
  }

  add(row: Row): void {
    this.holds &&= !Object.values(row).includes(false);
    const cells = Object.values(row).map((cell) =>
      typeof cell === 'boolean' ? (cell ? 'met' : 'MISSED') : String(cell),
    );
    if (!this.widths) {
      const headings = Object.keys(row);
      this.widths = headings.map((heading, at) =>
        Math.max(WIDTHS[heading] ?? LEAST_WIDTH, heading.length, cells[at]!.length),
      );
      this.print(headings);
      this.print(this.widths.map((width) => '-'.repeat(width)));
    }
    this.print(cells);
  }

  private print(cells: readonly string[]): void {
    console.log(`| ${cells.map((cell, at) => cell.padEnd(this.widths![at]!)).join(' | ')} |`);
  }
}

export const ms = (value: number): string => value.toFixed(value < 10 ? 1 : 0);
export const times = (ratio: number): string => `${ratio.toFixed(ratio < 10 ? 2 : 0)}×`;

export function formatCount(count: number): string {
  const power = Math.log2(count);
  return Number.isInteger(power) && power > 10 ? `2^${power}` : count.toLocaleString('en');
}
