import { computed } from '@preact/signals-core';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { BANNER } from '../../../wonders/scenes/machines.ts';
import type { Wonder } from '../../../wonders/wonder.ts';
import { wonderAfter } from '../../../wonders/wonders.ts';
import { copyText } from '../../shared/clipboard.ts';
import { PetriElement } from '../../shared/element.ts';
import { icon, type IconName } from '../../shared/icons.ts';
import { controls, LOW, RAIL } from '../../shared/styles/controls.ts';
import { linkTo } from './address.ts';
import type { Guide } from './guide.ts';

const EDITED = 'It is yours now, and in My worlds. Undo takes you back to the story.';

/** A wonder's caption, and the ways on from it. */
@customElement('petri-wonder-card')
export class WonderCard extends PetriElement {
  static override styles = [
    controls,
    css`
      :host {
        display: block;
      }
      section {
        padding: 0 4px 4px;
      }
      section:focus-visible {
        outline: none;
      }
      header {
        display: flex;
        align-items: center;
        padding-left: 14px;
      }
      h2 {
        margin: 8px 0;
        font-size: 1.0625rem;
        line-height: 1.15;
      }
      .chapters {
        display: flex;
        flex: 1;
        gap: 4px;
        padding-left: 10px;
      }
      .chapters i {
        flex: none;
        width: 6px;
        height: 6px;
        border-radius: 3px;
        background: var(--line);
      }
      .chapters .reached {
        background: var(--accent);
      }
      [role='switch'] b {
        display: grid;
        place-items: center;
        width: 34px;
        height: 34px;
        border-radius: 50%;
        box-shadow: inset 0 0 0 2px var(--highlight);
      }
      [aria-checked='true'] b {
        background: color-mix(in srgb, var(--highlight) 85%, var(--ink));
        box-shadow: none;
        color: var(--surface);
      }
      .summary {
        color: var(--accent);
        font-size: 1.375rem;
        font-variant-numeric: tabular-nums;
        font-weight: 700;
      }
      .own-words {
        padding: 0 8px;
        color: var(--accent);
        font-size: 0.875rem;
        font-weight: 700;
      }
      .caption {
        /* So that the card keeps its height from one caption to the next. */
        min-height: 2lh;
        margin: -4px 0 2px;
        padding: 0 14px;
        font-size: 0.9375rem;
        line-height: 1.35;
        text-wrap: pretty;
      }
      footer {
        display: grid;
        grid-auto-columns: minmax(0, 1fr);
        grid-auto-flow: column;
      }
      .onward {
        background: var(--accent-wash);
        color: var(--accent);
        font-weight: 700;
      }
      @media ${LOW} {
        .caption {
          font-size: 0.875rem;
        }
      }
      /* It stands at the side, and leaves the board its height. */
      @media ${RAIL} {
        :host {
          --room: calc(100vw - var(--safe-left) - var(--safe-right) - var(--rail) - 8px);

          width: 272px;
          margin-left: calc((100% - var(--room)) / 2);
        }
      }
    `,
  ];

  guide!: Guide;
  open!: (wonder: Wonder) => Promise<void>;

  /** The cue changes with every generation, and the card need not. */
  private readonly chapter = computed(() => this.guide.cue.value.chapter);

  override render(): TemplateResult {
    const { guide, app } = this;
    const { wonder, camera } = guide;
    const [chapter, kept] = [this.chapter.value, guide.kept.value];
    const dots = wonder.chapters.map(
      (_, at) => html`<i class=${at > chapter ? '' : 'reached'}></i>`,
    );
    return html`<section
      class="floating"
      tabindex="-1"
      aria-labelledby="title"
      aria-describedby="caption"
    >
      <header>
        <h2 id="title">${wonder.title}</h2>
        <span class="chapters">${dots.length > 1 ? dots : nothing}</span>
        ${this.circuit()} ${wonder === BANNER ? this.ownWords() : nothing}
        <button
          class="round"
          aria-label=${kept ? 'Close' : 'Back to my world'}
          @click=${() => guide.close()}
        >
          ${icon('close')}
        </button>
      </header>
      <p id="caption" class="caption" role="status">
        ${guide.edited.value ? EDITED : wonder.chapters[chapter]!.caption}
      </p>
      <footer>
        ${button('wonders', 'Wonders', () => app.sheet.open('wonders'))}
        ${
          camera.steering.value
            ? button('turn', 'Again', () => this.goTo(wonder))
            : button('follow', 'Follow', () => camera.resume())
        }
        ${button('copy', 'Copy link', () => this.copyLink())}
        ${button(kept ? 'done' : 'keep', kept ? 'Kept' : 'Keep', () => guide.keep())}
        ${button('next', 'Next', () => this.goTo(wonderAfter(wonder)), 'onward')}
      </footer>
    </section>`;
  }

  /** A screen reader then reads the title and the first caption, and Tab leads to the buttons. */
  override focus(): void {
    this.renderRoot.querySelector('section')?.focus();
  }

  /** The board shows what a gate says. A count is shown here, and is too quick to be read aloud. */
  private circuit(): TemplateResult | typeof nothing {
    const { circuit } = this.guide.wonder;
    const reading = this.guide.reading.value;
    if (!circuit || !reading) return nothing;
    const summary = circuit.summarise(reading.outputs);
    if (circuit.inputs.length === 0) return html`<span class="summary">${summary}</span>`;
    return html`${circuit.inputs.map(
        ({ name }, at) =>
          html`<button
            class="round"
            role="switch"
            aria-label="Input ${name}"
            aria-checked=${reading.inputs[at]!}
            @click=${() => this.guide.flip(at)}
          >
            <b>${name}</b>
          </button>`,
      )} <span class="unseen" role="status">${summary}</span>`;
  }

  private ownWords(): TemplateResult {
    const open = (): void => this.app.sheet.open('banner');
    return html`<button class="own-words" @click=${open}>Type yours</button>`;
  }

  private goTo(wonder: Wonder): void {
    void this.app.notices.attempt('Could not open it', () => this.open(wonder));
  }

  private copyLink(): void {
    const { notices } = this.app;
    void notices.attempt('Could not copy the link', async () => {
      await copyText(Promise.resolve(linkTo(this.guide.wonder)));
      notices.tell('Copied a link that starts this wonder.');
    });
  }
}

function button(name: IconName, label: string, run: () => void, look = ''): TemplateResult {
  return html`<button class="captioned ${look}" @click=${run}>${icon(name)}${label}</button>`;
}
