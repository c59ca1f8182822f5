import { customElement } from 'lit/decorators.js';
import type { Topology } from '../../core/topology.ts';
import { BoardForm } from './board-form.ts';

@customElement('petri-resize-sheet')
export default class ResizeSheet extends BoardForm {
  protected readonly verb = 'Resize';
  protected readonly promise = 'The cells that fit are kept.';

  protected use(topology: Topology): Promise<void> {
    return this.app.bridge.call('apply', { type: 'reshape', topology });
  }
}
