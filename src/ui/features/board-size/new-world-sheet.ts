import { customElement } from 'lit/decorators.js';
import type { Topology } from '../../../core/geometry/topology.ts';
import { createPattern } from '../../../core/pattern.ts';
import { parseRule } from '../../../core/rules/rule-notation.ts';
import { BoardForm } from './board-form.ts';

@customElement('petri-new-world-sheet')
export default class NewWorldSheet extends BoardForm {
  protected readonly verb = 'Create';
  protected readonly promise = 'It starts empty, under the present rule.';

  protected use(topology: Topology): Promise<void> {
    const rule = parseRule(this.app.board.status.value!.rule);
    return this.app.board.bridge.call('open', createPattern({ rule, topology }));
  }
}
