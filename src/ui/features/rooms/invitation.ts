import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { isLoopback, linkTo } from '../../../rooms/address.ts';
import type { BoardContext } from '../../shared/contexts.ts';
import { PetriElement } from '../../shared/element.ts';
import '../../shared/link-field.ts';
import '../../shared/qr-code.ts';
import { SIDEWAYS } from '../../shared/styles/controls.ts';
import { forms } from '../../shared/styles/forms.ts';
import { SITE, siteForOthers } from './server.ts';
import { currentRoom } from './state.ts';

/** A room's link, at an address that others can reach if the server has one. */
@customElement('petri-invitation')
export class Invitation extends PetriElement<BoardContext> {
  static override styles = [
    forms,
    css`
      :host {
        gap: 12px;
      }
      code {
        white-space: nowrap;
      }
      petri-qr-code {
        width: min(100%, 200px);
      }
      @media ${SIDEWAYS} {
        :host {
          grid-template-columns: 200px minmax(0, 1fr);
          gap: 24px;
          align-items: center;
        }
      }
    `,
  ];

  /** Null if only this machine can reach the server. */
  @state() private site?: string | null;

  override connectedCallback(): void {
    super.connectedCallback();
    siteForOthers().then(
      (site) => (this.site = site ?? null),
      () => (this.site = isLoopback(location.hostname) ? null : SITE),
    );
  }

  override render(): TemplateResult | typeof nothing {
    const room = currentRoom.value;
    if (!room || this.site === undefined) return nothing;
    const url = linkTo({ site: this.site ?? SITE, id: room.address.id });
    return html`${
        this.site
          ? html`<petri-qr-code .text=${url}></petri-qr-code>`
          : html`<p class="note">
              This link works only on this computer. To let other devices in, start Petri with
              <code>npm run phone</code>.
            </p>`
      }
      <petri-link
        .url=${url}
        .subject=${this.app.board.status.value?.name ?? 'A room of Life'}
        label="Anyone with this link can join"
      ></petri-link>`;
  }
}
