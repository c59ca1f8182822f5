import type { Topology } from './topology.ts';

/** The suffix that a rule takes on this board, colon included; empty when unbounded. */
export function topologySuffix(topology: Topology): string {
  const { width, height } = topology;
  const signed = (shift: number): string => (shift > 0 ? `+${shift}` : shift ? `${shift}` : '');
  switch (topology.kind) {
    case 'unbounded':
      return '';
    case 'plane':
      return `:P${width},${height}`;
    case 'torus':
      return `:T${width}${signed(topology.shiftX)},${height}${signed(topology.shiftY)}`;
    case 'klein-bottle': {
      const twist = topology.shifted ? '*+1' : '*';
      return topology.twisted === 'horizontal'
        ? `:K${width}${twist},${height}`
        : `:K${width},${height}${twist}`;
    }
    case 'cross-surface':
      return `:C${width},${height}`;
    case 'sphere':
      return `:S${width}`;
  }
}
