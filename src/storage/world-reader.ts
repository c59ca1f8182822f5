// Reads what save-format.ts, timeline-format.ts and world-format.ts write. It is apart from them
// because a first visit has nothing to read, and so need not load the schemas.

import * as v from 'valibot';
import { scaleOf, type Matrix } from '../camera/matrix.ts';
import { SCALES, type View } from '../camera/view.ts';
import type { Cell, Point } from '../core/cells/cell.ts';
import { unpackCells } from '../core/cells/packed-tree.ts';
import { FormatError, PetriError } from '../core/errors.ts';
import type { Box } from '../core/geometry/box.ts';
import { parseTopology } from '../core/geometry/topology-parser.ts';
import { UNBOUNDED } from '../core/geometry/topology.ts';
import { MAX_STATES } from '../core/limits.ts';
import type { Description, Pattern } from '../core/pattern.ts';
import { isNewerThan } from '../core/schema.ts';
import type { Pace } from '../world/pace.ts';
import type { DatedEdit, Edit } from '../world/timeline/edit.ts';
import type { PackedFrame } from '../world/timeline/packed-frame.ts';
import type { Amendment, Recording } from '../world/timeline/recording.ts';
import { decodeRule, decodeRulestring } from './rule-decoder.ts';
import { SAVE_VERSION } from './save-format.ts';
import { WORLD_VERSION, type Contents, type SavedContents } from './world-format.ts';
import {
  SAVED_PACE,
  SAVED_PATTERN,
  SAVED_TIMELINE,
  SAVED_VIEW,
  type SavedAmendment,
  type SavedEdit,
  type SavedPattern,
} from './world-schema.ts';

export { prepareToDecode } from './rule-decoder.ts';

/** Trusts nothing. A damaged timeline costs the world only its past, and `pastLost` says so. */
export function decodeContents(saved: SavedContents): Contents & { pastLost?: boolean } {
  if (isNewerThan(WORLD_VERSION, saved)) {
    throw new FormatError('a newer version of Petri saved it');
  }
  const pattern = decodePattern(saved.pattern);
  const end = saved.pattern.generation;
  const timeline = saved.source
    ? { opening: saved.source, edits: [], end, populations: '' }
    : saved.timeline;
  try {
    return { pattern, recording: timeline && decodeTimeline(timeline, pattern.generation) };
  } catch (error) {
    if (error instanceof PetriError) return { pattern, pastLost: true };
    throw error;
  }
}

/** Trusts nothing: a save may come from a later version, or from a failing disk. */
export function decodePattern(saved: unknown): Pattern {
  if (isNewerThan(SAVE_VERSION, saved)) throw new FormatError('a newer version of Petri saved it');
  const result = v.safeParse(SAVED_PATTERN, saved);
  if (!result.success) {
    const isTree = result.issues[0].path?.[0].key === 'tree';
    throw new FormatError(isTree ? 'its cells are damaged' : 'parts of it are missing');
  }
  const { name, author, comments, rule, generation, x, y, tree } = result.output;
  return {
    name: name ?? undefined,
    author: author ?? undefined,
    comments,
    ...decodeRulestring(rule),
    generation: BigInt(generation),
    cells: unpackCells(tree, { x: BigInt(x), y: BigInt(y) }),
  };
}

/** Also checks the tree, which stays packed. */
function decodePackedFrame(saved: SavedPattern): PackedFrame & Description {
  const { cells, ...rest } = decodePattern(saved);
  return { ...rest, x: cells.x, y: cells.y, tree: saved.tree };
}

/** A view that makes no sense is dropped: the world then opens fitted. */
export function decodeView(saved: unknown): View | undefined {
  if (!v.is(SAVED_VIEW, saved)) return undefined;
  const matrix = saved.matrix as Matrix;
  const scale = scaleOf(matrix);
  if (scale < SCALES.least / 2 || scale > SCALES.most * 2) return undefined;
  return { origin: { x: BigInt(saved.x), y: BigInt(saved.y) }, matrix, lattice: saved.lattice };
}

/** Reads the pace that is kept with a view. One that makes no sense is dropped. */
export function decodePace(saved: unknown): Pace | undefined {
  if (!v.is(v.object({ pace: SAVED_PACE }), saved)) return undefined;
  const { speed, leap, followsZoom } = saved.pace;
  return { speed: speed === 'max' ? Infinity : speed, leap, followsZoom };
}

/** Trusts nothing. The timeline must pass through the generation `present`. */
function decodeTimeline(saved: unknown, present: bigint): Recording {
  if (!v.is(SAVED_TIMELINE, saved)) throw damaged();
  const opening = decodePackedFrame(saved.opening);
  const edits = decodeEdits(saved.edits);
  const end = BigInt(saved.end);
  const samples = rows(saved.populations, 2).map(([generation, population]) => ({
    generation: generation!,
    population: population!,
  }));
  const replayTo = optional(saved.replayTo, BigInt);
  const way = [{ generation: present }, { generation: replayTo ?? present }];
  for (const events of [edits, samples, way]) {
    checkOrder([opening, ...events], end);
  }
  const undo = saved.undo?.map(decodeAmendment);
  checkStates(opening, edits);
  checkUndo(undo ?? [], opening, edits);
  return { opening, edits, end, samples, undo, replayTo };
}

interface Dated {
  readonly generation: bigint;
}

function checkOrder(events: readonly Dated[], end: bigint): void {
  const isLate = (event: Dated, index: number): boolean =>
    event.generation > (events[index + 1]?.generation ?? end);
  if (events.some(isLate)) throw damaged();
}

/** A drawn cell must be in a state of the rule that held at the time. */
function checkStates({ rule }: PackedFrame, edits: readonly DatedEdit[]): void {
  for (const { edit } of edits) {
    if (edit.type === 'reshape') rule = edit.rule ?? rule;
    else if (edit.type === 'merged') rule = edit.result.rule;
    else if (edit.type === 'draw' && edit.cells.some(({ state }) => state >= rule.states)) {
      throw damaged();
    }
  }
}

/** `opening` and `edits` are those of the timeline that the first step amends. */
function checkUndo(
  steps: readonly Amendment[],
  opening: PackedFrame,
  edits: readonly DatedEdit[],
): void {
  for (const step of steps) {
    if (!step.opening && step.kept !== 0 && !edits[step.kept - 1]) throw damaged();
    edits = [...(step.opening ? [] : edits.slice(0, step.kept)), ...step.edits];
    opening = step.opening ?? opening;
    checkOrder([opening, ...edits], step.end);
    // It may lie past the end: the world was on its way there.
    checkOrder([opening], step.generation);
    checkStates(opening, edits);
  }
}

export function decodeAmendment(saved: SavedAmendment): Amendment {
  return {
    opening: saved.opening && decodePackedFrame(saved.opening),
    kept: saved.kept,
    edits: decodeEdits(saved.edits),
    end: BigInt(saved.end),
    generation: BigInt(saved.generation),
  };
}

function decodeEdits(saved: readonly SavedEdit[]): DatedEdit[] {
  return saved.map((edit) => ({ generation: BigInt(edit.generation), edit: decodeEdit(edit) }));
}

function decodeEdit(saved: SavedEdit): Edit {
  switch (saved.type) {
    case 'draw':
      return { type: 'draw', cells: rows(saved.cells, 3).map(cellOf) };
    case 'place': {
      const cells = unpackCells(saved.tree, pointOf(saved.at));
      return { type: 'place', cells, clear: optional(saved.clear, boxOf) };
    }
    case 'reshape':
      return {
        type: 'reshape',
        rule: optional(saved.rule, decodeRule),
        topology: optional(saved.board, (board) => (board ? parseTopology(board) : UNBOUNDED)),
        shift: optional(saved.shift, pointOf),
      };
    case 'merged': {
      const result = decodePackedFrame(saved.result);
      if (result.generation !== BigInt(saved.generation)) throw damaged();
      return { type: 'merged', result };
    }
  }
}

function pointOf(text: string): Point {
  const [x, y] = integers(text, 2);
  return { x: x!, y: y! };
}

function boxOf(text: string): Box {
  const [x, y, width, height] = integers(text, 4);
  return { x: x!, y: y!, width: width!, height: height! };
}

function cellOf([x, y, state]: bigint[]): Cell {
  if (state! < 0n || state! >= MAX_STATES) throw damaged();
  return { x: x!, y: y!, state: Number(state) };
}

function optional<T>(text: string | undefined, read: (text: string) => T): T | undefined {
  return text === undefined ? undefined : read(text);
}

function rows(text: string, width: number): bigint[][] {
  return (text.match(/\S+/g) ?? []).map((row) => integers(row, width));
}

function integers(text: string, count: number): bigint[] {
  const parts = text.split(',');
  if (parts.length !== count || !parts.every((part) => /^-?\d+$/.test(part))) throw damaged();
  return parts.map(BigInt);
}

function damaged(): FormatError {
  return new FormatError('its timeline is damaged');
}
