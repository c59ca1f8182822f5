import { css } from 'lit';
import { linkTo } from '../../../rooms/address.ts';
import { showAddress } from '../../shared/address-bar.ts';
import { PetriElement } from '../../shared/element.ts';
import { holdStill } from '../../shared/hold-still.ts';
import { SITE } from '../rooms/server.ts';
import { currentRoom } from '../rooms/state.ts';

/** A sheet that one game fills. The world behind it waits, and gets its address back afterwards. */
export class GameSheet extends PetriElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }
  `;

  private readonly lifetime = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    holdStill(this.app.board, this.lifetime.signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.lifetime.abort();
    const room = currentRoom.value;
    showAddress(room ? linkTo(room.address) : SITE);
  }
}
