interface Address {
  readonly value: number;
}

/** What the kernel calls: see kernels/larger-than-life/host.ts. */
export interface Host {
  addressOf(x: number, y: number, parity: number): number;
  markDue(left: number, top: number, right: number, bottom: number): void;
}

/** What kernels/larger-than-life exports. Each is described where it is written. */
export interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly BLOCK: Address;
  readonly COLUMN_LOWEST: Address;
  readonly COLUMN_MARKS: Address;
  readonly MARKED_AREA: Address;
  readonly STATE_WEIGHTS: Address;

  configure(side: number, sumBytes: number, states: number, range: number): void;
  freeMemory(): number;
  setSpan(at: number, least: number, width: number): void;
  setPlan(at: number, directions: number, differences: number, multiples: number): void;
  setWorkspace(counts: number, sums: number, margin: number): void;
  weighStates(): void;
  boundBoard(width: number, height: number): void;
  addCopy(dx: number, dy: number): void;

  announce(left: number, top: number, right: number, bottom: number): void;
  count(left: number, top: number, columns: number, rows: number, parity: number): void;
  step(now: number, next: number, columns: number, rows: number, tests: number, end: number): void;

  tally(cells: number, rows: number): void;
  packBlock(cells: number, planes: number): number;
}
