import { customElement } from 'lit/decorators.js';
import type { Topology } from '../../../core/geometry/topology.ts';
import { createPattern } from '../../../core/pattern.ts';
import { BoardForm } from './board-form.ts';

@customElement('petri-new-world-sheet')
export default class NewWorldSheet extends BoardForm {
  protected readonly verb = 'Create';
  protected readonly promise = 'It starts empty, under the present rule.';

  protected use(topology: Topology): Promise<void> {
    const rule = this.app.board.rule.value!;
    return this.app.board.bridge.call('open', createPattern({ rule, topology }));
  }
}
