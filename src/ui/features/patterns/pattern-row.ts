import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../shared/icons.ts';
import '../../shared/preview.ts';
import { withRule, type Listing } from './listings.ts';

export type Take = (listing: Listing, as: 'stamp' | 'world') => unknown;

export function patternRow(listing: Listing, worldRule: string, take: Take): TemplateResult {
  const { name, rule, preview, remove } = listing;
  const { facts, about, credit } = listing.words();
  const deleteButton = html`<button class="captioned" aria-label="Delete ${name}" @click=${remove}>
    ${icon('clear')}Delete
  </button>`;
  return html`<li role="listitem">
    <button class="stamp" @click=${() => take(listing, 'stamp')}>
      <petri-preview .produce=${preview}></petri-preview>
      <span class="words">
        <b><span class="unseen">Stamp </span>${name}</b>
        <small class="facts">${withRule(facts, rule, worldRule)}</small>
        <small>${about} ${credit ? html`<i>${credit}</i>` : nothing}</small>
      </span>
    </button>
    ${remove ? deleteButton : nothing}
    <button class="captioned" aria-label="Open ${name}" @click=${() => take(listing, 'world')}>
      ${icon('open')}Open
    </button>
  </li>`;
}
