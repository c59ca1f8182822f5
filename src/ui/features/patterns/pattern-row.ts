import { html, nothing, type TemplateResult } from 'lit';
import type { ModeContext } from '../../shared/contexts.ts';
import { icon } from '../../shared/icons.ts';
import '../../shared/preview.ts';
import { openAsWorld, startStamping } from '../editing/stamp-mode.ts';
import type { Listing } from './listings.ts';

export function patternRow(app: ModeContext, listing: Listing): TemplateResult {
  const { name, facts, about, credit, claims, pattern, remove } = listing;
  const stamp = (): void => {
    app.sheet.close();
    startStamping(app, pattern());
  };
  const deleteButton = html`<button class="captioned" aria-label="Delete ${name}" @click=${remove}>
    ${icon('clear')}Delete
  </button>`;
  return html`<li>
    <button class="stamp" @click=${stamp}>
      <petri-preview
        .produce=${() => app.board.bridge.call('previewAnimation', pattern(), claims)}
      ></petri-preview>
      <span class="words">
        <b><span class="unseen">Stamp </span>${name}</b>
        <small class="facts">${facts}</small>
        <small>${about} ${credit ? html`<i>${credit}</i>` : nothing}</small>
      </span>
    </button>
    ${remove ? deleteButton : nothing}
    <button class="captioned" aria-label="Open ${name}" @click=${() => openAsWorld(app, pattern())}>
      ${icon('open')}Open
    </button>
  </li>`;
}
