// Shows how a board's edges are joined, as topologists do: two edges with the same arrows are one,
// and meet so that their arrows point the same way.

import { svg, type SVGTemplateResult } from 'lit';
import { difference, transform, type Vector } from '../../../camera/matrix.ts';
import { matrixFrom } from '../../../camera/view.ts';
import type { Mark } from '../../../client/marks.ts';
import { overhangOf } from '../../../core/geometry/lattice.ts';
import { firstOf, hasTwistedEdges, type Topology } from '../../../core/geometry/topology.ts';
import { topologySuffix } from '../../../core/geometry/topology-suffix.ts';
import type { AppBoard } from '../../shared/contexts.ts';

type Edge = readonly [from: Vector, to: Vector];
type Corners = readonly [nw: Vector, ne: Vector, sw: Vector, se: Vector];

/** The looks of the two pairs of edges. They differ in shape too, for those who see no colour. */
const PAIRS = [
  { heads: [0], colour: 'var(--ink)' },
  { heads: [-0.6, 0.6], colour: 'var(--highlight)' },
];

/** In pixels. Arrows are between one and two spacings apart, and no screen is wider than the reach. */
const ARROW = { size: 6, spacing: 110, reach: 3000, shortestEdge: 30 };

/** Keeps arrows on the edges of whichever board has a twist. */
export function showEdgeArrows({ status, marks }: AppBoard): void {
  let shown: { readonly suffix: string; readonly remove?: () => void } | undefined;
  status.subscribe((world) => {
    const suffix = world ? topologySuffix(world.topology) : '';
    if (!world || suffix === shown?.suffix) return;
    shown?.remove?.();
    const { topology } = world;
    shown = {
      suffix,
      remove: hasTwistedEdges(topology) ? marks.add(arrowsMark(topology)) : undefined,
    };
  });
}

function arrowsMark(topology: Topology): Mark {
  const { width, height } = topology;
  const corner = { x: BigInt(firstOf(width)), y: BigInt(firstOf(height)) };
  return (view) => {
    const matrix = matrixFrom(corner, view);
    const out = overhangOf(view.lattice);
    const at = (x: number, y: number): Vector =>
      transform(matrix, [x ? x + out : -out, y ? y + out : -out]);
    const pairs = joinedEdges(topology, [at(0, 0), at(width, 0), at(0, height), at(width, height)]);
    return svg`<g class="edge-arrows" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">
      ${PAIRS.map(({ heads, colour }, pair) => {
        const path = pairs[pair]!.flatMap((edge) =>
          placesAlong(edge).map((share) => arrow(edge, share, heads, ARROW.size)),
        );
        return svg`<path d=${path.join('')} stroke=${colour} />`;
      })}</g>`;
  };
}

/** A small square with this board's arrows, in the colour of its text. */
export function edgeDiagram(topology: Topology): SVGTemplateResult {
  // prettier-ignore
  const pairs = joinedEdges(topology, [[5, 5], [31, 5], [5, 31], [31, 31]]);
  const path = PAIRS.flatMap(({ heads }, pair) =>
    pairs[pair]!.map((edge) => arrow(edge, 0.5, heads, 3.5)),
  );
  return svg`<g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round">
    <path d="M5 5H31V31H5Z" opacity="0.5" /><path d=${path.join('')} stroke-width="1.75" /></g>`;
}

function joinedEdges(topology: Topology, [nw, ne, sw, se]: Corners): [Edge[], Edge[]] {
  // prettier-ignore
  if (topology.kind === 'sphere') return [[[nw, ne], [nw, sw]], [[ne, se], [sw, se]]];
  const twists = (edges: string): boolean =>
    topology.kind === 'cross-surface' ||
    (topology.kind === 'klein-bottle' && topology.twisted === edges);
  return [
    [[nw, ne], twists('horizontal') ? [se, sw] : [sw, se]],
    [[nw, sw], twists('vertical') ? [se, ne] : [ne, se]],
  ];
}

/** As shares of its length, and the same on both edges of a pair. Only those near the screen. */
function placesAlong([from, to]: Edge): number[] {
  const way = difference(to, from);
  const length = Math.hypot(...way);
  if (length < ARROW.shortestEdge) return [];
  const count = 2 ** Math.max(Math.floor(Math.log2(length / ARROW.spacing)), 0);
  const offScreen = Math.abs(from[0] * way[1] - from[1] * way[0]) / length > ARROW.reach;
  const nearest = -(from[0] * way[0] + from[1] * way[1]) / length ** 2;
  const first = Math.max(Math.floor((nearest - ARROW.reach / length) * count), 0);
  const end = Math.min(Math.ceil((nearest + ARROW.reach / length) * count), count);
  return Array.from({ length: offScreen ? 0 : end - first }, (_, at) => (first + at + 0.5) / count);
}

function arrow([from, to]: Edge, share: number, heads: readonly number[], size: number): string {
  const way = difference(to, from);
  const unit = size / Math.hypot(...way);
  const point = (ahead: number, aside: number): string => {
    const along = share + ahead * unit;
    const x = from[0] + along * way[0] - aside * unit * way[1];
    const y = from[1] + along * way[1] + aside * unit * way[0];
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  };
  return heads
    .map((at) => `M${point(at - 0.5, -1)}L${point(at + 0.5, 0)}L${point(at - 0.5, 1)}`)
    .join('');
}
