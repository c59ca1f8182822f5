import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Box } from '../../../core/geometry/box.ts';
import type { Description } from '../../../core/pattern.ts';
import { grouped } from '../../../core/phrases.ts';
import { nameOfRule } from '../../../core/rules/named-rules.ts';
import type { BoardContext } from '../../shared/contexts.ts';
import { PetriElement } from '../../shared/element.ts';
import { listen, listenForEdits } from '../../shared/lifetime.ts';
import { oneAtATime } from '../../shared/one-at-a-time.ts';
import { SIDEWAYS } from '../../shared/styles/controls.ts';
import { forms, twoColumnsSideways } from '../../shared/styles/forms.ts';
import { formatBoard, formatCount } from '../../shared/wording.ts';

const ENGINE_LABELS: Record<string, string> = {
  tiles: 'Tiles',
  hashlife: 'HashLife',
  colour: 'Colour',
};

/** What the pattern says of itself, always as text, and the facts of the world. */
@customElement('petri-about-sheet')
export default class AboutSheet extends PetriElement<BoardContext> {
  static override styles = [
    forms,
    twoColumnsSideways,
    css`
      :host {
        overflow-wrap: anywhere;
      }
      h3 {
        margin: 0;
        color: var(--accent);
        font-size: 1.125rem;
      }
      .comments {
        font-size: 0.9375rem;
        white-space: pre-wrap;
      }
      dl {
        display: grid;
        grid-template-columns: max-content 1fr;
        gap: 8px 20px;
        padding: 14px 16px;
        border-radius: var(--radius);
        background: var(--well);
        font-size: 0.875rem;
      }
      dt {
        color: var(--soft-ink);
      }
      @media ${SIDEWAYS} {
        dl {
          grid-area: 1 / 2 / span 2;
        }
        :host {
          grid-template-rows: auto 1fr;
        }
      }
    `,
  ];

  @state() private description: Description = { comments: [] };
  @state() private bounds?: Box;

  private lifetime?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    const { notices } = this.app;
    const { bridge, status } = this.app.board;
    const { signal } = (this.lifetime = new AbortController());
    const attempt = (task: () => Promise<unknown>) => () =>
      notices.attempt('Could not describe this world', task);
    const describe = attempt(async () => (this.description = await bridge.call('describe')));
    const measure = oneAtATime(attempt(async () => (this.bounds = await bridge.call('bounds'))));

    listen(status, signal, measure);
    listenForEdits(this.app.board, signal, () => void describe());
    void describe();
    measure();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.lifetime?.abort();
  }

  override render(): TemplateResult {
    const { name, author, comments } = this.description;
    const { rule, topology, generation, population, engine } = this.app.board.status.value!;
    const { bounds } = this;
    const facts = {
      Rule: nameOfRule(rule) ? `${nameOfRule(rule)} (${rule})` : rule,
      Board: formatBoard(topology),
      Extent: bounds ? `${formatCount(bounds.width)} × ${formatCount(bounds.height)}` : '…',
      Generation: grouped(generation),
      Population: grouped(population),
      Engine: `${ENGINE_LABELS[engine.name] ?? engine.name}, ${engine.simd ? 'SIMD' : 'scalar'}`,
    };
    return html`
      <div>
        <h3>${name ?? 'Untitled'}</h3>
        ${author ? html`<p class="note">${author}</p>` : nothing}
      </div>
      ${comments.length ? html`<p class="comments">${comments.join('\n')}</p>` : nothing}
      <dl>
        ${Object.entries(facts).map(
          ([term, fact]) =>
            html`<dt>${term}</dt>
              <dd>${fact}</dd>`,
        )}
      </dl>
    `;
  }
}
