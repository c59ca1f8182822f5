import {
  BLOCK_LEVEL,
  setInBlock,
  stateInBlock,
  wholeBlocks,
  withinBlock,
  type Block,
} from '../../core/cells/block.ts';
import { DEAD, type Cell, type Point, type State } from '../../core/cells/cell.ts';
import { extentOf, hasCells, type Cells } from '../../core/cells/cells.ts';
import { cutTree, type Side } from '../../core/cells/crop.ts';
import { overlayTrees } from '../../core/cells/overlay.ts';
import { foldTree, unpackCells } from '../../core/cells/packed-tree.ts';
import {
  sideOf,
  slotOf,
  SQUARES_A_SLICE,
  type Tree,
  type TreeMaker,
} from '../../core/cells/quadtree.ts';
import { realign } from '../../core/cells/realign.ts';
import { TreeWriter } from '../../core/cells/tree-writer.ts';
import { LimitError } from '../../core/errors.ts';
import { contains, encloses, moveBox, type Box } from '../../core/geometry/box.ts';
import { allAtOnce, type Sliced } from '../../core/sliced.ts';
import { SharedBlock } from '../kernel.ts';
import type { Address, HashLifeExports } from './exports.ts';

export const EMPTY: Address = 0;

/** The same as in kernels/hashlife/pins.ts. */
const MAX_LEVEL = 1023;
/** Its quarters' quarters are whole blocks. */
const MIN_ROOT_LEVEL = BLOCK_LEVEL + 2;

type Addresses = [nw: Address, ne: Address, sw: Address, se: Address];

/** A whole board. It grows and shrinks around its centre, the top left of its last quarter. */
export interface Root {
  readonly node: Address;
  readonly level: number;
  readonly centre: Point;
}

export function cornerOf({ centre, level }: Root): Point {
  return { x: centre.x - sideOf(level - 1), y: centre.y - sideOf(level - 1) };
}

/** The kernel's squares, seen as trees: building them, taking them apart, and resizing a root. */
export class Forest implements TreeMaker<Address> {
  readonly empty = EMPTY;
  private words = new Int32Array();
  private readonly shared: SharedBlock;

  constructor(
    readonly kernel: HashLifeExports,
    planes: number,
  ) {
    this.shared = new SharedBlock(kernel, planes);
  }

  quartersOf(node: Address): Addresses {
    if (this.words.length === 0) this.words = new Int32Array(this.kernel.memory.buffer);
    const { words } = this;
    const at = node >>> 2;
    return [words[at]!, words[at + 1]!, words[at + 2]!, words[at + 3]!];
  }

  blockOf(node: Address): Block {
    this.kernel.readBlock(node);
    return this.shared.rows.slice();
  }

  nodeOf(block: Block): Address {
    this.shared.fillFrom(block);
    return this.kernel.writeBlock();
  }

  join(nw: Address, ne: Address, sw: Address, se: Address): Address {
    return this.kernel.join(nw, ne, sw, se);
  }

  private nodeOfTree(tree: Tree): Sliced<Address> {
    return foldTree(
      tree,
      EMPTY,
      (block) => this.nodeOf(block),
      (quarters) => this.kernel.join(...quarters),
    );
  }

  *rootOf(cells: Cells): Sliced<Root> {
    if (cells.level > MAX_LEVEL) throw tooWide();
    let node = yield* this.nodeOfTree(cells);
    let { level } = cells;
    for (; level < MIN_ROOT_LEVEL; level++) node = this.kernel.join(node, EMPTY, EMPTY, EMPTY);
    const half = sideOf(level - 1);
    return { node, level, centre: { x: cells.x + half, y: cells.y + half } };
  }

  *cellsOf(root: Root): Sliced<Cells> {
    const writer = new TreeWriter(this.kernel.memory.buffer.byteLength / 8);
    const seen = new Map<Address, number>([[EMPTY, 0]]);
    let sliceEnd = 0;
    /** Gives nothing once the slice is over. The next finds its way back, past what was seen. */
    const visit = (node: Address, level: number): number | undefined => {
      let square = seen.get(node);
      if (square !== undefined || seen.size >= sliceEnd) return square;
      if (level === BLOCK_LEVEL) {
        this.kernel.readBlock(node);
        square = writer.add(this.shared.rows);
      } else {
        const quarters = this.quartersOf(node).map((quarter) => visit(quarter, level - 1));
        if (!quarters.every((quarter) => quarter !== undefined)) return undefined;
        square = writer.add(quarters);
      }
      seen.set(node, square);
      return square;
    };
    for (;;) {
      sliceEnd = seen.size + SQUARES_A_SLICE;
      if (visit(root.node, root.level) !== undefined) break;
      yield;
    }
    return unpackCells(writer.finish(), cornerOf(root));
  }

  /** The same board in a square of twice the side. */
  widen({ node, level, centre }: Root): Root {
    if (level >= MAX_LEVEL) throw tooWide();
    const { join } = this.kernel;
    const [nw, ne, sw, se] = this.quartersOf(node);
    const wider = join(
      join(EMPTY, EMPTY, EMPTY, nw),
      join(EMPTY, EMPTY, ne, EMPTY),
      join(EMPTY, sw, EMPTY, EMPTY),
      join(se, EMPTY, EMPTY, EMPTY),
    );
    return { node: wider, level: level + 1, centre };
  }

  /** The same board without its empty borders. */
  narrow(root: Root): Root {
    while (root.level > MIN_ROOT_LEVEL && this.hasEmptyBorder(root.node)) {
      const node = this.kernel.middle(...this.quartersOf(root.node), root.level);
      root = { ...root, node, level: root.level - 1 };
    }
    return root;
  }

  private hasEmptyBorder(node: Address): boolean {
    return this.quartersOf(node).every((quarter, slot) =>
      this.quartersOf(quarter).every((part, inner) => part === EMPTY || inner === 3 - slot),
    );
  }

  stateAt(root: Root, point: Point): State {
    const local = locate(root, point);
    if (!local) return DEAD;
    return stateInBlock(this.blockAt(root, local), withinBlock(local.x), withinBlock(local.y));
  }

  /** The same board with these cells set. Each block is rebuilt once, however many fall in it. */
  withCells(root: Root, cells: readonly Cell[]): Root {
    for (const cell of cells) while (!locate(root, cell)) root = this.widen(root);

    const edited = new Map<string, { point: Point; block: Block }>();
    for (const cell of cells) {
      const point = locate(root, cell)!;
      const key = `${wholeBlocks(point.x)},${wholeBlocks(point.y)}`;
      if (!edited.has(key)) edited.set(key, { point, block: this.blockAt(root, point) });
      const { block } = edited.get(key)!;
      setInBlock(block, 1 << withinBlock(point.x), withinBlock(point.y), cell.state);
    }
    let { node } = root;
    for (const { point, block } of edited.values()) {
      node = this.withBlock(node, root.level, point, block);
    }
    return { ...root, node };
  }

  cut(root: Root, box: Box, keep: Side): Root {
    const { x, y } = cornerOf(root);
    return { ...root, node: cutTree(this, root.node, root.level, moveBox(box, -x, -y), keep) };
  }

  /** The same board with those of the cells that are not dead. */
  withOverlay(root: Root, cells: Cells): Root {
    if (!hasCells(cells)) return root;
    if (root.node === EMPTY) return allAtOnce(this.rootOf(cells));
    while (!encloses(extentOfRoot(root), extentOf(cells))) root = this.widen(root);
    const over = allAtOnce(this.nodeOfTree(realign(cells, cornerOf(root), root.level)));
    return { ...root, node: overlayTrees(this, root.node, over, root.level) };
  }

  /** The block that holds a point, which is measured from the root's corner. */
  private blockAt({ node, level }: Root, point: Point): Block {
    for (; level > BLOCK_LEVEL; level--) node = this.quartersOf(node)[slotOf(point, level)]!;
    return this.blockOf(node);
  }

  /** A square like `node`, but with another block at a point. */
  private withBlock(node: Address, level: number, point: Point, block: Block): Address {
    if (level === BLOCK_LEVEL) return this.nodeOf(block);
    const quarters = this.quartersOf(node);
    const slot = slotOf(point, level);
    quarters[slot] = this.withBlock(quarters[slot]!, level - 1, point, block);
    return this.kernel.join(...quarters);
  }
}

/** A point as measured from the root's corner, if the root covers it. */
function locate(root: Root, point: Point): Point | undefined {
  const extent = extentOfRoot(root);
  return contains(extent, point) ? { x: point.x - extent.x, y: point.y - extent.y } : undefined;
}

function extentOfRoot(root: Root): Box {
  return { ...cornerOf(root), width: sideOf(root.level), height: sideOf(root.level) };
}

function tooWide(): LimitError {
  return new LimitError(
    `HashLife's board is at most 2^${MAX_LEVEL} cells wide, with room for the step`,
  );
}
