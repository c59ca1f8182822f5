import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { DEFAULT_SPEED } from '../../world/pace.ts';
import type { WorldStatus } from '../../world/world.ts';
import type { App } from '../shared/app.ts';
import { PetriElement } from '../shared/element.ts';
import { icon } from '../shared/icons.ts';
import { controls } from '../shared/styles/controls.ts';
import { slider } from '../shared/styles/slider.ts';
import { formatPace, pacesOf, stopOf } from './paces.ts';

interface Slider {
  readonly label: string;
  readonly reading: string;
  readonly range: readonly [least: number, most: number];
  readonly value: number;
  readonly button?: TemplateResult;
  slide(value: number): void;
  release?(): void;
}

/** A slider beside the dock. Unlike a sheet, it leaves the board in view and in reach. */
@customElement('petri-tray')
export class Tray extends PetriElement<App> {
  static override styles = [
    controls,
    slider,
    css`
      :host {
        display: contents;
      }
      div {
        display: grid;
        grid-template-columns: 1fr auto auto;
        width: 100%;
        padding: 12px 20px 0;
        font-size: 0.875rem;
      }
      label {
        color: var(--soft-ink);
      }
      input {
        grid-column: span 2;
      }
      button {
        grid-area: 1 / 3 / span 2;
        gap: 2px;
        margin: -4px -12px 8px 14px;
        padding: 0 8px;
        background: var(--well);
      }
      button.captioned {
        height: auto;
        border-radius: 17px;
      }
      [aria-pressed='true'] {
        background: var(--accent);
        color: var(--on-accent);
      }
    `,
  ];

  override render(): TemplateResult | typeof nothing {
    const name = this.app.tray.value;
    if (name !== 'speed' && name !== 'density') return this.app.features.fill('tray') ?? nothing;
    const { label, reading, range, value, button, slide, release } = this[name]();
    const [least, most] = range;
    return html`<div class="floating arriving">
      <label for="slider">${label}</label>
      <b aria-hidden="true">${reading}</b>
      <input
        id="slider"
        type="range"
        min=${least}
        max=${most}
        aria-valuetext=${reading}
        style="--filled: ${(value - least) / (most - least)}"
        .valueAsNumber=${value}
        @input=${(event: Event) => slide((event.target as HTMLInputElement).valueAsNumber)}
        @change=${release}
      />
      ${button}
    </div>`;
  }

  private speed(): Slider {
    const status = this.app.board.status.value!;
    const paces = pacesOf(status);
    return {
      label: 'Speed',
      reading: formatPace(status),
      range: [0, paces.length - 1],
      value: stopOf(status),
      button: status.capabilities.leap ? this.zoomButton(status) : undefined,
      slide: (stop) => void this.app.board.apply({ type: 'speed', ...paces[stop]! }),
    };
  }

  private zoomButton({ speed, followsZoom }: WorldStatus): TemplateResult {
    const pace = { speed: speed === Infinity ? DEFAULT_SPEED : speed, followsZoom: !followsZoom };
    return html`<button
      class="captioned"
      aria-pressed=${Boolean(followsZoom)}
      @click=${() => this.app.board.apply({ type: 'speed', ...pace })}
    >
      ${icon('zoom')}Follows zoom
    </button>`;
  }

  private density(): Slider {
    const { settings } = this.app;
    const percent = Math.round(settings.preferences.value.density * 100);
    return {
      label: 'Density',
      reading: `${percent}% alive`,
      range: [1, 99],
      value: percent,
      slide: (value) => settings.change({ density: value / 100 }),
      release: () => this.app.features.actions.random.run(),
    };
  }
}
