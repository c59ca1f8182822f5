import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { icon } from '../../shared/icons.ts';
import { controls } from '../../shared/styles/controls.ts';

const MOVE_MS = 1100;

/** Plays a game back, or steps through it. It sends `seek` with a generation. */
@customElement('petri-duel-replay')
export class ReplayBar extends LitElement {
  static override styles = [
    controls,
    css`
      :host {
        display: flex;
        flex: 3;
        justify-content: space-evenly;
      }
    `,
  ];

  @property({ type: Number }) generation = 0;
  @property({ type: Number }) last = 0;

  @state() private timer?: ReturnType<typeof setInterval>;

  override connectedCallback(): void {
    super.connectedCallback();
    this.play();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pause();
  }

  override render(): TemplateResult {
    return html`<button class="round" aria-label="Previous move" @click=${() => this.step(-1)}>
        ${icon('stepBack')}
      </button>
      <button
        class="round"
        aria-label=${this.timer ? 'Pause' : 'Play'}
        data-control="play"
        @click=${this.timer ? this.pause : this.play}
      >
        ${icon(this.timer ? 'pause' : 'play')}
      </button>
      <button class="round" aria-label="Next move" @click=${() => this.step(1)}>
        ${icon('step')}
      </button>`;
  }

  private play(): void {
    if (this.generation === this.last) this.seek(0);
    this.timer = setInterval(() => {
      if (this.generation + 1 >= this.last) this.pause();
      this.seek(this.generation + 1);
    }, MOVE_MS);
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private step(by: number): void {
    this.pause();
    this.seek(this.generation + by);
  }

  private seek(generation: number): void {
    const detail = Math.min(Math.max(generation, 0), this.last);
    this.dispatchEvent(new CustomEvent('seek', { detail }));
  }
}
