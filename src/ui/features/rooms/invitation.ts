import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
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

  /** By default, the room on the board. */
  @property() room?: string;
  @property() label = 'Anyone with this link can join';
  /** What the system's share sheet calls it; by default, the name of the world on the board. */
  @property() subject?: string;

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
    const id = this.room ?? currentRoom.value?.address.id;
    if (!id || this.site === undefined) return nothing;
    const url = linkTo({ site: this.site ?? SITE, id });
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
        .subject=${this.subject ?? this.app.board.status.value?.name ?? 'A room of Life'}
        label=${this.label}
      ></petri-link>`;
  }
}
