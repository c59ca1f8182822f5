import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { WorldStatus } from '../../world/world.ts';
import { ACTIONS } from '../actions.ts';
import { PetriElement } from '../element.ts';
import { icon, type IconName } from '../icons.ts';
import { briefSpeed } from '../speeds.ts';
import { controls } from '../styles/controls.ts';
import { dock } from '../styles/dock.ts';

const face = (name: IconName, label: string): TemplateResult =>
  html`${icon(name)}<span>${label}</span>`;

/** The everyday buttons: a bar under the thumb, or a rail at the side of a phone held wide. */
@customElement('petri-dock')
export class Dock extends PetriElement {
  static override styles = [controls, dock];

  override render(): TemplateResult | typeof nothing {
    const { app } = this;
    const status = this.watch(app.status);
    if (!status) return nothing;
    const drawing = this.watch(app.toolName) === 'draw';
    const choosingSpeed = this.watch(app.tray) === 'speed';
    return html`<div class="dock floating" role="group" aria-label="Controls">
      <button aria-pressed=${drawing} @click=${() => this.run('draw')}>
        ${face('draw', 'Draw')}
      </button>
      ${status.shared ? this.draftButton() : html`<button @click=${this.random}>${face('random', 'Random')}</button>`}
      <button ?disabled=${!status.canPause} @click=${() => this.run('clear')}>
        ${face('clear', 'Clear')}
      </button>
      ${this.playButton(status)}
      <button ?disabled=${!status.canPause} @click=${() => this.run('step')}>
        ${face('step', 'Step')}
      </button>
      <button
        aria-label="Speed ${briefSpeed(status)}"
        aria-expanded=${choosingSpeed}
        ?disabled=${!status.canPause}
        @click=${() => app.tray.set(choosingSpeed ? undefined : 'speed')}
      >
        ${face('speed', briefSpeed(status))}
      </button>
      <button class="fit" @click=${() => this.run('fit')}>${face('fit', 'Fit')}</button>
    </div>`;
  }

  /** In a room it stands in for Random, which would sweep away everyone's cells. */
  private draftButton(): TemplateResult {
    const drafting = this.watch(this.app.room)?.draft !== undefined;
    return html`<button aria-pressed=${drafting} @click=${() => this.run('draft')}>
      ${face('draft', 'Draft')}
    </button>`;
  }

  private playButton({ running, held, canPause }: WorldStatus): TemplateResult {
    return html`<button
      class="play ${held ? 'held' : ''}"
      ?disabled=${!canPause}
      @click=${() => this.run('play')}
    >
      ${running ? face('pause', 'Pause') : face('play', 'Play')}
    </button>`;
  }

  private run(name: keyof typeof ACTIONS): void {
    this.app.tray.set(undefined);
    void ACTIONS[name].run(this.app);
  }

  private random(): void {
    ACTIONS.random.run(this.app);
    this.app.tray.set('density');
  }
}
