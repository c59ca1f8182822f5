import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Topology } from '../../../core/geometry/topology.ts';
import { BoardForm } from './board-form.ts';
import './reshape-losses.ts';

@customElement('petri-resize-sheet')
export default class ResizeSheet extends BoardForm {
  protected readonly verb = 'Resize';
  protected readonly promise = 'A smaller board is centred on the cells.';

  protected override consequences(topology: Topology): TemplateResult {
    return html`<petri-reshape-losses
      class="across"
      .app=${this.app}
      .topology=${topology}
    ></petri-reshape-losses>`;
  }

  protected use(topology: Topology): Promise<void> {
    return this.app.board.bridge.call('apply', { type: 'reshape', topology });
  }
}
