// A timeline as it is stored: see docs/stored-formats.md. Whole numbers are decimal text.

import type { Point } from '../core/cells/cell.ts';
import { packTree } from '../core/cells/packed-cells.ts';
import { topologySuffix } from '../core/geometry/topology-suffix.ts';
import type { DatedEdit } from '../world/timeline/edit.ts';
import type { Amendment, Recording } from '../world/timeline/recording.ts';
import { encodePackedFrame } from './save-format.ts';
import type { SavedAmendment, SavedEdit, SavedTimeline } from './world-schema.ts';

export function encodeTimeline(recording: Recording): SavedTimeline {
  const { opening, edits, end, samples, undo = [], replayTo } = recording;
  return {
    opening: encodePackedFrame(opening),
    edits: edits.map(encodeEdit),
    end: String(end),
    populations: samples.map((count) => `${count.generation},${count.population}`).join(' '),
    ...(undo.length > 0 && { undo: undo.map(encodeAmendment) }),
    ...(replayTo !== undefined && { replayTo: String(replayTo) }),
  };
}

export function encodeAmendment(amendment: Amendment): SavedAmendment {
  const { opening, kept, edits, end, generation } = amendment;
  return {
    opening: opening && encodePackedFrame(opening),
    kept,
    edits: edits.map(encodeEdit),
    end: String(end),
    generation: String(generation),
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
      return { generation, type: 'merged', result: encodePackedFrame(edit.result) };
  }
}

function formatPoint({ x, y }: Point): string {
  return `${x},${y}`;
}
