import {
  boardBox,
  hasJoinedEdges,
  isUnbounded,
  type Topology,
} from '../../core/geometry/topology.ts';
import type { SampleRegion } from '../../engines/engine.ts';
import { formatColour, type Palette } from '../palette.ts';
import type { Context2d } from './surface.ts';

/** In the context's pixels: where the samples end, and how an edge looks there. */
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
  context: Context2d,
  { samples, topology, palette }: { samples: SampleRegion; topology: Topology; palette: Palette },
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

  context.beginPath();
  for (const [visible, fromX, fromY, toX, toY] of edges) {
    if (!visible) continue;
    context.moveTo(fromX, fromY);
    context.lineTo(toX, toY);
  }
  context.setLineDash(hasJoinedEdges(topology) ? [dash / 4, dash / 2, dash / 4, 0] : []);
  context.lineWidth = thickness;
  context.strokeStyle = formatColour(palette.edge);
  context.stroke();
}
