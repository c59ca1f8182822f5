import type { KernelExports } from '../kernel.ts';

/** A square in the kernel's memory; 0 is the empty one. */
export type Address = number;

/** What kernels/hashlife/index.ts exports; it is documented there. */
export interface HashLifeExports extends KernelExports {
  readonly BASE_LEVEL: { readonly value: number };
  join(nw: Address, ne: Address, sw: Address, se: Address): Address;
  middle(nw: Address, ne: Address, sw: Address, se: Address, level: number): Address;
  readBlock(node: Address): void;
  writeBlock(): Address;
  planHop(level: number, key: number, leapsFirst: boolean): void;
  planBlockHop(generations: number, parity: number): void;
  hop(node: Address, level: number): Address;
  useBatches(batches: boolean): void;
  nodesWorkedOut(): number;
  blocksStepped(): number;
  unpinAll(): void;
  collect(root: Address, keepResults: boolean): number;
  population(node: Address, level: number): number;
  openWindow(level: number, columns: number, rows: number): void;
  plot(node: Address, level: number, column: number, row: number): void;
  closeSheet(): number;
}
