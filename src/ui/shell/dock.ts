import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { WorldStatus } from '../../world/world.ts';
import type { App } from '../shared/app.ts';
import { PetriElement } from '../shared/element.ts';
import { isAvailable, type DockButton } from '../shared/feature.ts';
import { icon } from '../shared/icons.ts';
import { controls } from '../shared/styles/controls.ts';
import { dock } from './dock-styles.ts';
import { briefPace } from './paces.ts';

const RANDOM: DockButton = { action: 'random', icon: 'random', caption: 'Random' };
const PLAY: DockButton = { action: 'play', icon: 'play', caption: 'Play' };
const PAUSE: DockButton = { action: 'play', icon: 'pause', caption: 'Pause' };

/** The everyday buttons: a bar under the thumb, or a rail at the side of a phone held wide. */
@customElement('petri-dock')
export class Dock extends PetriElement<App> {
  static override styles = [controls, dock];

  override render(): TemplateResult | typeof nothing {
    const { app } = this;
    const status = app.board.status.value;
    if (!status) return nothing;
    const drawing = app.board.toolName.value === 'draw';
    return html`<div
      class="dock floating ${status.held ? 'held' : ''}"
      role="group"
      aria-label="Controls"
    >
      ${this.button({ action: 'draw', icon: 'draw', caption: 'Draw', pressed: drawing })}
      ${this.button(app.features.fill('dockButton') ?? RANDOM)}
      ${this.button({ action: 'clear', icon: 'clear', caption: 'Clear' })}
      ${this.button(status.running ? PAUSE : PLAY)}
      ${this.button({ action: 'step', icon: 'step', caption: 'Step' })} ${this.speedButton(status)}
      ${this.button({ action: 'fit', icon: 'fit', caption: 'Fit' })}
    </div>`;
  }

  private button({ action: name, ...look }: DockButton): TemplateResult {
    const { app } = this;
    const action = app.features.actions[name];
    const press = (): void => {
      app.tray.value = name === 'random' ? 'density' : undefined;
      void action.run();
    };
    return html`<button
      class="captioned ${name}"
      data-control=${name}
      ?data-once=${name === 'clear'}
      aria-pressed=${look.pressed ?? nothing}
      ?disabled=${look.disabled || !isAvailable(action, app.board.status.value!)}
      @click=${press}
    >
      ${icon(look.icon)}<span>${look.caption}</span>
    </button>`;
  }

  private speedButton(status: WorldStatus): TemplateResult {
    const choosing = this.app.tray.value === 'speed';
    return html`<button
      class="captioned"
      aria-label="Speed ${briefPace(status)}"
      aria-expanded=${choosing}
      ?disabled=${!isAvailable(this.app.features.actions.faster, status)}
      @click=${() => (this.app.tray.value = choosing ? undefined : 'speed')}
    >
      ${icon('speed')}<span>${briefPace(status)}</span>
    </button>`;
  }
}
