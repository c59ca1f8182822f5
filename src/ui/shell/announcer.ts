import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { DEAD, type Point } from '../../core/cells/cell.ts';
import { LIFE } from '../../core/rules/life.ts';
import { stateName } from '../../core/rules/rule.ts';
import type { BoardContext } from '../shared/contexts.ts';
import { PetriElement } from '../shared/element.ts';
import { controls } from '../shared/styles/controls.ts';

/** Tells a screen reader about the cell that the keyboard has reached. */
@customElement('petri-announcer')
export class Announcer extends PetriElement<BoardContext> {
  static override styles = controls;

  @state() private text = '';

  async announce(cell: Point): Promise<void> {
    const state = await this.app.board.bridge.call('stateAt', cell).catch(() => DEAD);
    const word = stateName(this.app.board.rule.value ?? LIFE, state);
    this.text = `Cell ${cell.x}, ${cell.y}: ${word}`;
  }

  override render(): TemplateResult {
    return html`<p class="unseen" aria-live="polite">${this.text}</p>`;
  }
}
