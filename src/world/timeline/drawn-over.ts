import { BLOCK_SIZE } from '../../core/cells/block.ts';
import type { Cell } from '../../core/cells/cell.ts';
import { boundsOf } from '../../core/cells/cells.ts';
import { packTree } from '../../core/cells/packed-cells.ts';
import { encloses, widened, type Box } from '../../core/geometry/box.ts';
import { MEGABYTE } from '../../core/limits.ts';
import type { Rule } from '../../core/rules/rule.ts';
import type { EngineHolder } from '../engine-holder.ts';
import { bytesOfEdit, likeRuleIn, type Edit } from './edit.ts';
import { lastSharedSegment, lineageOf, type TimelineSegment } from './segment.ts';

/** In cells, with a margin of a block: a little more than the largest board that the app makes. */
const LARGEST_BOX = 20_000n * BigInt(BLOCK_SIZE ** 2);

/** For all the inverses. The latest stays, however large. */
const MOST_BYTES = 8 * MEGABYTE;
/** What the objects of one take, roughly. */
const OWN_BYTES = 1000;

/** The edits that take one edit back. They are dropped once later ones need their room. */
interface Inverse {
  edits?: readonly Edit[];
  readonly bytes: number;
}

/** Remembers what local edits replaced, so that they can be taken back without loading a keyframe. */
export class DrawnOver {
  private readonly inverses = new WeakMap<TimelineSegment, Inverse>();
  /** The oldest first. */
  private readonly kept = new Set<Inverse>();
  private bytes = 0;

  /** Must come just before the segment's edit is made. */
  note(segment: TimelineSegment, edit: Edit, holder: EngineHolder): void {
    if (!isLocal(edit, holder.rule) || this.knows(segment)) return;
    const edits = inverseOf(edit, holder);
    const inverse = { edits, bytes: edits.reduce((sum, edit) => sum + bytesOf(edit), OWN_BYTES) };
    this.bytes += inverse.bytes;
    for (const oldest of this.kept) {
      if (this.bytes <= MOST_BYTES) break;
      this.bytes -= oldest.bytes;
      this.kept.delete(oldest);
      oldest.edits = undefined;
    }
    this.kept.add(inverse);
    this.inverses.set(segment, inverse);
  }

  private knows(segment: TimelineSegment): boolean {
    return Boolean(this.inverses.get(segment)?.edits);
  }

  /** Takes back the segment's edit, or as much of it as was made. */
  restore(segment: TimelineSegment, holder: EngineHolder): void {
    // A cell that was refused would be refused again.
    const differs = (cell: Cell): boolean => holder.stateAt(cell) !== cell.state;
    for (const edit of this.inverses.get(segment)!.edits!) {
      holder.edit(edit.type === 'draw' ? { ...edit, cells: edit.cells.filter(differs) } : edit);
    }
  }

  /** The last segment that two share, if all since are local edits, noted here, in one generation. */
  parting(
    one: TimelineSegment,
    other: TimelineSegment,
    generation: bigint,
  ): TimelineSegment | undefined {
    const shared = lastSharedSegment(one, other);
    for (const latest of [one, other]) {
      for (const segment of lineageOf(latest)) {
        if (segment === shared) break;
        if (segment.start !== generation || !this.knows(segment)) return undefined;
      }
    }
    return shared;
  }
}

/** Whether it changes so few cells that its cost is the same however large the world is. */
export function isLocal(edit: Edit, rule: Rule): boolean {
  if (edit.type !== 'place') return edit.type === 'draw' || Boolean(likeRuleIn(edit, rule));
  return boxesOf(edit)
    .map((box) => widened(box, BigInt(BLOCK_SIZE)))
    .every(({ width, height }) => width * height <= LARGEST_BOX);
}

function boxesOf(edit: Edit): Box[] {
  if (edit.type !== 'place') return [];
  const { cells, clear } = edit;
  const bounds = boundsOf(cells);
  return !clear ? [bounds] : encloses(clear, bounds) ? [clear] : [clear, bounds];
}

function inverseOf(edit: Edit, holder: EngineHolder): Edit[] {
  if (edit.type === 'reshape') return [{ ...edit, rule: holder.rule }];
  if (edit.type === 'draw') {
    return [
      { ...edit, cells: edit.cells.map((cell) => ({ ...cell, state: holder.stateAt(cell) })) },
    ];
  }
  return boxesOf(edit).map((clear) => ({ type: 'place', clear, cells: holder.cellsIn(clear) }));
}

/** An engine's cells come packed. */
function bytesOf(edit: Edit): number {
  return edit.type === 'place' ? packTree(edit.cells).byteLength : bytesOfEdit(edit);
}
