// A timeline as it is stored: see docs/history-and-sharing.md. Whole numbers are decimal text.

import type { Cell, Point } from '../core/cells/cell.ts';
import { packTree, unpackTree } from '../core/cells/packed-cells.ts';
import { FormatError } from '../core/errors.ts';
import type { Box } from '../core/geometry/box.ts';
import { parseTopology, topologySuffix, UNBOUNDED } from '../core/geometry/topology.ts';
import { decodeRule } from '../core/rules/rule-source.ts';
import type { DatedEdit, Edit } from '../world/timeline/edit.ts';
import type { Amendment, Recording } from '../world/timeline/recording.ts';
import { decodeStill, encodeStill, type SavedPattern } from './save-format.ts';

/** Places and boxes are numbers with commas between them; lists of them have spaces. */
type SavedEdit = { readonly generation: string } & (
  | { readonly type: 'draw'; readonly cells: string }
  | { readonly type: 'place'; readonly at: string; readonly tree: Uint32Array; clear?: string }
  | { readonly type: 'reshape'; rule?: string; board?: string; shift?: string }
  | { readonly type: 'merged'; readonly result: SavedPattern }
);

export interface SavedTimeline {
  readonly opening: SavedPattern;
  readonly edits: readonly SavedEdit[];
  readonly end: string;
  /** For the graph: a list of `generation,population`. */
  readonly populations: string;
}

export interface SavedAmendment {
  readonly opening?: SavedPattern;
  readonly kept: number;
  readonly edits: readonly SavedEdit[];
  readonly end: string;
  readonly generation: string;
}

export function encodeTimeline({ opening, edits, end, samples }: Recording): SavedTimeline {
  return {
    opening: encodeStill(opening),
    edits: edits.map(encodeEdit),
    end: String(end),
    populations: samples.map((count) => `${count.generation},${count.population}`).join(' '),
  };
}

/** Trusts nothing. The timeline must pass through the generation `present`. */
export function decodeTimeline(saved: SavedTimeline, present: bigint): Recording {
  const opening = decodeStill(saved.opening);
  const edits = decodeEdits(saved.edits);
  const end = integer(saved.end);
  const samples = rows(saved.populations, 2).map(([generation, population]) => ({
    generation: generation!,
    population: population!,
  }));
  for (const events of [edits, samples, [{ generation: present }]]) {
    const generations = [opening, ...events].map(({ generation }) => generation);
    if (generations.some((at, index) => at > (generations[index + 1] ?? end))) throw damaged();
  }
  return { opening, edits, end, samples };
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
    end: integer(saved.end),
    generation: integer(saved.generation),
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
  if (!Array.isArray(saved)) throw damaged();
  return saved.map((edit) => ({ generation: integer(edit?.generation), edit: decodeEdit(edit) }));
}

function decodeEdit(saved: SavedEdit): Edit {
  switch (saved.type) {
    case 'draw':
      return { type: 'draw', cells: rows(saved.cells, 3).map(cellOf) };
    case 'place': {
      if (!(saved.tree instanceof Uint32Array)) throw damaged();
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
      if (result.generation !== integer(saved.generation)) throw damaged();
      return { type: 'merged', result };
    }
    default:
      throw damaged();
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

function optional<T>(text: unknown, read: (text: string) => T): T | undefined {
  return text === undefined ? undefined : read(textOf(text));
}

function rows(text: unknown, width: number): bigint[][] {
  return (textOf(text).match(/\S+/g) ?? []).map((row) => integers(row, width));
}

function integer(text: unknown): bigint {
  return integers(text, 1)[0]!;
}

function integers(text: unknown, count: number): bigint[] {
  const parts = textOf(text).split(',');
  if (parts.length !== count || !parts.every((part) => /^-?\d+$/.test(part))) throw damaged();
  return parts.map(BigInt);
}

function textOf(value: unknown): string {
  if (typeof value !== 'string') throw damaged();
  return value;
}

function damaged(): FormatError {
  return new FormatError('its timeline is damaged');
}
