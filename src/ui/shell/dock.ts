import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { WorldStatus } from '../../world/world.ts';
import { PetriElement } from '../shared/element.ts';
import { icon, type IconName } from '../shared/icons.ts';
import { controls } from '../shared/styles/controls.ts';
import { ACTIONS, isAvailable, type ActionName } from './actions.ts';
import { dock } from './dock-styles.ts';
import { briefPace } from './paces.ts';

interface Look {
  readonly icon: IconName;
  readonly caption: string;
  readonly pressed?: boolean;
}

const PLAY: Look = { icon: 'play', caption: 'Play' };
const PAUSE: Look = { icon: 'pause', caption: 'Pause' };

/** A lit button reads as one that turns off, so one that would publish cells says that instead. */
function draftLook(cells: number | undefined): Look {
  if (cells) return { icon: 'share', caption: 'Release' };
  return { icon: 'draft', caption: 'Draft', pressed: cells === 0 };
}

/** The everyday buttons: a bar under the thumb, or a rail at the side of a phone held wide. */
@customElement('petri-dock')
export class Dock extends PetriElement {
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
      ${this.button('draw', { icon: 'draw', caption: 'Draw', pressed: drawing })}
      ${
        status.capabilities.draft
          ? this.button('draft', draftLook(app.room.value?.draft))
          : this.button('random', { icon: 'random', caption: 'Random' })
      }
      ${this.button('clear', { icon: 'clear', caption: 'Clear' })}
      ${this.button('play', status.running ? PAUSE : PLAY)}
      ${this.button('step', { icon: 'step', caption: 'Step' })} ${this.speedButton(status)}
      ${this.button('fit', { icon: 'fit', caption: 'Fit' })}
    </div>`;
  }

  private button(name: ActionName, look: Look): TemplateResult {
    const { app } = this;
    const press = (): void => {
      app.tray.value = name === 'random' ? 'density' : undefined;
      void ACTIONS[name].run(app);
    };
    return html`<button
      class="captioned ${name}"
      data-control=${name}
      aria-pressed=${look.pressed ?? nothing}
      ?disabled=${!isAvailable(ACTIONS[name], app.board.status.value!)}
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
      ?disabled=${!isAvailable(ACTIONS.faster, status)}
      @click=${() => (this.app.tray.value = choosing ? undefined : 'speed')}
    >
      ${icon('speed')}<span>${briefPace(status)}</span>
    </button>`;
  }
}
