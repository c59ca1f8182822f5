import { boardBox, isUnbounded, type Topology } from '../core/topology.ts';
import type { Window } from '../engines/engine.ts';
import { spellColour, type Palette } from '../render/palette.ts';
import type { Brush } from './surface.ts';

/** In the brush's pixels: where the samples end, and how an edge looks there. */
interface Outline {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly thickness: number;
  /** The length of a dash and its gap. */
  readonly dash: number;
}

/** Draws those of the board's edges that the samples reach: a wall solid, one that wraps dashed. */
export function drawEdges(
  brush: Brush,
  { samples, topology, palette }: { samples: Window; topology: Topology; palette: Palette },
  { left, top, right, bottom, thickness, dash }: Outline,
): void {
  if (isUnbounded(topology)) return;
  const { x, y, columns, rows, level } = samples;
  const [width, height] = [BigInt(columns) << BigInt(level), BigInt(rows) << BigInt(level)];
  const board = boardBox(topology, { x, y, width, height });
  const edges = [
    [topology.width && x <= board.x, left, top, left, bottom],
    [topology.width && x + width >= board.x + board.width, right, top, right, bottom],
    [topology.height && y <= board.y, left, top, right, top],
    [topology.height && y + height >= board.y + board.height, left, bottom, right, bottom],
  ] as const;

  brush.beginPath();
  for (const [inSight, fromX, fromY, toX, toY] of edges) {
    if (!inSight) continue;
    brush.moveTo(fromX, fromY);
    brush.lineTo(toX, toY);
  }
  brush.setLineDash(topology.wraps ? [dash / 4, dash / 2, dash / 4, 0] : []);
  brush.lineWidth = thickness;
  brush.strokeStyle = spellColour(palette.edge);
  brush.stroke();
}
