import { css, html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { counted } from '../../../core/phrases.ts';
import type { FieldGuide, SoupId } from '../../../search/field-guide.ts';
import { formatOutcomes, formatSoup } from './wording.ts';

/** Without a lifespan, it was still changing when the search gave up on it. */
export type Life = SoupId & { readonly lifespan?: number };

export const longLivesStyles = css`
  .lives {
    display: grid;
    gap: 4px;
    list-style: none;
  }
  .lives button {
    display: grid;
    width: 100%;
    padding: 6px 12px;
    background: linear-gradient(90deg, var(--accent-wash) var(--share), var(--page) 0);
    line-height: 1.25;
    text-align: start;
    overflow-wrap: anywhere;
  }
`;

/** The soups that took longest to end, each as a bar of its length. */
export function longLives(guide: FieldGuide, open: (life: Life) => unknown): TemplateResult {
  const record = guide.longest[0]?.lifespan || 1;
  const row = (life: Life): TemplateResult =>
    html`<li>
      <button
        style="--share: ${(100 * (life.lifespan ?? record)) / record}%"
        @click=${() => open(life)}
      >
        <b
          >${life.lifespan === undefined ? 'Never settled' : counted(life.lifespan, 'generation')}</b
        >
        <small>Soup ${formatSoup(life)}</small>
      </button>
    </li>`;
  return html`<p class="note">${formatOutcomes(guide)}</p>
    <ol class="lives">
      ${repeat([...guide.longest, ...guide.unsettled], formatSoup, row)}
    </ol>`;
}
