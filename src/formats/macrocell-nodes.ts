import {
  BLOCK_LEVEL,
  BLOCK_SIZE,
  isEmptyBlock,
  planeBits,
  planesFor,
  type Block,
} from '../core/cells/block.ts';
import type { Point, State } from '../core/cells/cell.ts';
import { NO_CELLS, type Cells } from '../core/cells/cells.ts';
import { join, sideOf, type Square } from '../core/cells/quadtree.ts';
import { FormatError, LimitError } from '../core/errors.ts';
import { MAX_BLOCKS, MAX_LEVEL, MAX_NODES } from '../core/limits.ts';
import { grouped } from '../core/phrases.ts';

export const LEAF_LEVEL = 3;
export const LEAF_SIZE = 1 << LEAF_LEVEL;

/** Where the top left of a root lies: its south-east quarter starts at 0,1. */
export function cornerOfRoot(level: number): Point {
  return { x: -sideOf(level - 1), y: 1n - sideOf(level - 1) };
}

/** A node smaller than a block has no square of its own: it is painted into those above it. */
type Node = { readonly level: number } & (
  | { readonly rows: readonly number[] }
  | { readonly states: readonly State[] }
  | { readonly quarters: readonly (Node | null)[] }
  | { readonly square: Square }
);

/** The numbered nodes of a Macrocell file, which become a tree with the same sharing. */
export class NodeTable {
  /** Node 0 is empty space of any size. */
  private readonly nodes: (Node | null)[] = [null];
  private readonly used = [true];
  private blockCount = 0;
  private highestState: State = 1;

  get isEmpty(): boolean {
    return this.nodes.length === 1;
  }

  /** In a whole file, every node but the last is a part of a later one. */
  get hasLooseNodes(): boolean {
    return this.used.slice(0, -1).includes(false);
  }

  /** @param rows 8×8 cells; bit x of a row is column x. */
  addLeaf(rows: readonly number[]): void {
    this.add({ level: LEAF_LEVEL, rows });
  }

  /** @param states 2×2 cells, in the order of quarters. */
  addStates(states: readonly State[]): void {
    this.highestState = Math.max(this.highestState, ...states);
    this.add({ level: 1, states });
  }

  addQuarters(level: number, numbers: readonly number[]): void {
    if (level > MAX_LEVEL) throw new LimitError(`level ${level} is past the limit of ${MAX_LEVEL}`);
    const quarters = numbers.map((number) => this.quarter(number, level));
    if (level < BLOCK_LEVEL) return this.add({ level, quarters });
    if (level === BLOCK_LEVEL) {
      return this.add({ level, square: this.blockOf({ level, quarters }) });
    }
    const [nw, ne, sw, se] = quarters.map((node) =>
      node && 'square' in node ? node.square : null,
    );
    this.add({ level, square: join(nw!, ne!, sw!, se!) });
  }

  /** The last node is the root. */
  build(): Cells {
    const node = this.nodes.at(-1);
    if (!node) return NO_CELLS;
    const root = 'square' in node ? node.square : this.blockOf(node);
    return { root, level: Math.max(node.level, BLOCK_LEVEL), ...cornerOfRoot(node.level) };
  }

  private add(node: Node): void {
    if (this.nodes.length > MAX_NODES) throw pastLimit(MAX_NODES, 'nodes');
    this.nodes.push(node);
    this.used.push(false);
  }

  private quarter(number: number, level: number): Node | null {
    const node = this.nodes[number];
    if (node === null) return null;
    if (node?.level !== level - 1) {
      const fault = node
        ? `whose level is ${node.level} and not ${level - 1}`
        : 'which does not come before it';
      throw new FormatError(`node ${this.nodes.length} refers to node ${number}, ${fault}`);
    }
    this.used[number] = true;
    return node;
  }

  private blockOf(node: Node): Square {
    if (++this.blockCount > MAX_BLOCKS) throw pastLimit(MAX_BLOCKS, 'different blocks of 32×32');
    const block = new Uint32Array(planesFor(this.highestState + 1) * BLOCK_SIZE);
    paint(block, node, 0, 0);
    return isEmptyBlock(block) ? null : block;
  }
}

function pastLimit(limit: number, unit: string): LimitError {
  return new LimitError(`there are more than the limit of ${grouped(limit)} ${unit}`);
}

function paint(block: Block, node: Node, x: number, y: number): void {
  if ('rows' in node) {
    node.rows.forEach((bits, row) => (block[y + row]! |= bits << x));
  } else if ('states' in node) {
    node.states.forEach((state, slot) => paintCell(block, x + (slot & 1), y + (slot >> 1), state));
  } else if ('quarters' in node) {
    const half = 1 << (node.level - 1);
    node.quarters.forEach((quarter, slot) => {
      if (quarter) paint(block, quarter, x + half * (slot & 1), y + half * (slot >> 1));
    });
  }
}

function paintCell(block: Block, x: number, y: number, state: State): void {
  for (let bits = planeBits(state), row = y; bits; bits >>= 1, row += BLOCK_SIZE) {
    block[row]! |= (bits & 1) << x;
  }
}
