interface Address {
  readonly value: number;
}

/** What kernels/larger-than-life exports. Each is described where it is written. */
export interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly BLOCK: Address;
  readonly COLUMN_LOWEST: Address;
  readonly COLUMN_MARKS: Address;
  readonly MARKED_ROWS: Address;
  readonly STATE_WEIGHTS: Address;

  configure(side: number, sumBytes: number, states: number): void;
  freeMemory(): number;
  setSpan(at: number, least: number, width: number): void;

  addLive(cells: number, sums: number, stride: number, columns: number, rows: number): void;
  addStates(cells: number, sums: number, stride: number, columns: number, rows: number): void;
  accumulate(start: number, end: number, back: number, across: boolean): void;
  beginCounts(at: number, columns: number, rows: number, stride: number): void;
  addDifferences(a: number, b: number, c: number, d: number): void;
  addMultiple(sums: number, factor: number): void;
  step(now: number, next: number, columns: number, rows: number, tests: number, end: number): void;

  tally(cells: number, rows: number): void;
  packBlock(cells: number, planes: number): number;
}
