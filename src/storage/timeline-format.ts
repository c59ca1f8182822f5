// A timeline as it is stored: see docs/history-and-sharing.md. Whole numbers are decimal text.

import * as v from 'valibot';
import type { Cell, Point } from '../core/cells/cell.ts';
import { packTree, unpackTree } from '../core/cells/packed-cells.ts';
import { FormatError } from '../core/errors.ts';
import type { Box } from '../core/geometry/box.ts';
import { parseTopology, topologySuffix, UNBOUNDED } from '../core/geometry/topology.ts';
import { decodeRule } from '../core/rules/rule-source.ts';
import type { Infer } from '../core/schema.ts';
import type { DatedEdit, Edit } from '../world/timeline/edit.ts';
import type { Amendment, Recording } from '../world/timeline/recording.ts';
import {
  decodeStill,
  encodeStill,
  INTEGER_TEXT,
  PACKED_TREE,
  SAVED_PATTERN,
} from './save-format.ts';

/** Places and boxes are numbers with commas between them; lists of them have spaces. */
const SAVED_EDIT = v.variant('type', [
  v.object({ type: v.literal('draw'), generation: INTEGER_TEXT, cells: v.string() }),
  v.object({
    type: v.literal('place'),
    generation: INTEGER_TEXT,
    at: v.string(),
    tree: PACKED_TREE,
    clear: v.optional(v.string()),
  }),
  v.object({
    type: v.literal('reshape'),
    generation: INTEGER_TEXT,
    rule: v.optional(v.string()),
    board: v.optional(v.string()),
    shift: v.optional(v.string()),
  }),
  v.object({ type: v.literal('merged'), generation: INTEGER_TEXT, result: SAVED_PATTERN }),
]);
type SavedEdit = Infer<typeof SAVED_EDIT>;

export const SAVED_AMENDMENT = v.object({
  opening: v.optional(SAVED_PATTERN),
  kept: v.number(),
  edits: v.array(SAVED_EDIT),
  end: INTEGER_TEXT,
  generation: INTEGER_TEXT,
});
export type SavedAmendment = Infer<typeof SAVED_AMENDMENT>;

const SAVED_TIMELINE = v.object({
  opening: SAVED_PATTERN,
  edits: v.array(SAVED_EDIT),
  end: INTEGER_TEXT,
  /** For the graph: a list of `generation,population`. */
  populations: v.string(),
  undo: v.optional(v.array(SAVED_AMENDMENT)),
});
export type SavedTimeline = Infer<typeof SAVED_TIMELINE>;

export function encodeTimeline(recording: Recording): SavedTimeline {
  const { opening, edits, end, samples, undo = [] } = recording;
  return {
    opening: encodeStill(opening),
    edits: edits.map(encodeEdit),
    end: String(end),
    populations: samples.map((count) => `${count.generation},${count.population}`).join(' '),
    ...(undo.length > 0 && { undo: undo.map(encodeAmendment) }),
  };
}

/** Trusts nothing. The timeline must pass through the generation `present`. */
export function decodeTimeline(saved: unknown, present: bigint): Recording {
  if (!v.is(SAVED_TIMELINE, saved)) throw damaged();
  const opening = decodeStill(saved.opening);
  const edits = decodeEdits(saved.edits);
  const end = BigInt(saved.end);
  const samples = rows(saved.populations, 2).map(([generation, population]) => ({
    generation: generation!,
    population: population!,
  }));
  for (const events of [edits, samples, [{ generation: present }]]) {
    checkOrder([opening, ...events], end);
  }
  const undo = saved.undo?.map(decodeAmendment);
  checkUndo(undo ?? [], [opening, ...edits]);
  return { opening, edits, end, samples, undo };
}

interface Dated {
  readonly generation: bigint;
}

function checkOrder(events: readonly Dated[], end: bigint): void {
  const isLate = (event: Dated, index: number): boolean =>
    event.generation > (events[index + 1]?.generation ?? end);
  if (events.some(isLate)) throw damaged();
}

/** @param events the opening and the edits of the timeline that the first step amends. */
function checkUndo(steps: readonly Amendment[], events: readonly Dated[]): void {
  for (const step of steps) {
    if (!step.opening && !events[step.kept]) throw damaged();
    const kept = step.opening ? [step.opening] : events.slice(0, step.kept + 1);
    events = [...kept, ...step.edits];
    checkOrder(events, step.end);
    checkOrder([events[0]!, step], step.end);
  }
}

export function encodeAmendment(amendment: Amendment): SavedAmendment {
  const { opening, kept, edits, end, generation } = amendment;
  return {
    opening: opening && encodeStill(opening),
    kept,
    edits: edits.map(encodeEdit),
    end: String(end),
    generation: String(generation),
  };
}

export function decodeAmendment(saved: SavedAmendment): Amendment {
  return {
    opening: saved.opening && decodeStill(saved.opening),
    kept: saved.kept,
    edits: decodeEdits(saved.edits),
    end: BigInt(saved.end),
    generation: BigInt(saved.generation),
  };
}

function encodeEdit({ generation: at, edit }: DatedEdit): SavedEdit {
  const generation = String(at);
  switch (edit.type) {
    case 'draw': {
      const cells = edit.cells.map((cell) => `${formatPoint(cell)},${cell.state}`).join(' ');
      return { generation, type: 'draw', cells };
    }
    case 'place': {
      const { cells, clear: box } = edit;
      const clear = box && `${formatPoint(box)},${box.width},${box.height}`;
      return { generation, type: 'place', at: formatPoint(cells), tree: packTree(cells), clear };
    }
    case 'reshape':
      return {
        generation,
        type: 'reshape',
        rule: edit.rule?.source,
        board: edit.topology && topologySuffix(edit.topology).slice(1),
        shift: edit.shift && formatPoint(edit.shift),
      };
    case 'merged':
      return { generation, type: 'merged', result: encodeStill(edit.result) };
  }
}

function decodeEdits(saved: readonly SavedEdit[]): DatedEdit[] {
  return saved.map((edit) => ({ generation: BigInt(edit.generation), edit: decodeEdit(edit) }));
}

function decodeEdit(saved: SavedEdit): Edit {
  switch (saved.type) {
    case 'draw':
      return { type: 'draw', cells: rows(saved.cells, 3).map(cellOf) };
    case 'place': {
      const cells = { ...unpackTree(saved.tree), ...pointOf(saved.at) };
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
      const result = decodeStill(saved.result);
      if (result.generation !== BigInt(saved.generation)) throw damaged();
      return { type: 'merged', result };
    }
  }
}

function formatPoint({ x, y }: Point): string {
  return `${x},${y}`;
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
  if (state !== 0n && state !== 1n) throw damaged();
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
