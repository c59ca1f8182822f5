import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { FollowMode } from '../../../camera/follow/follower.ts';
import { PetriError } from '../../../core/errors.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf } from '../../shared/error-line.ts';
import { chip, chips } from '../../shared/sheet-parts.ts';
import { forms } from '../../shared/styles/forms.ts';

const NO_SPACESHIP = 'no spaceship is in view. Bring one near the middle, clear of other cells';

@customElement('petri-follow-sheet')
export default class FollowSheet extends PetriElement {
  static override styles = forms;

  @state() private errorText = '';

  override render(): TemplateResult {
    const { following } = this.app.board;
    const mode = following.mode.value;
    return html`
      ${chips('The camera', [
        chip('Stays', !mode, () => following.stop()),
        chip('Keeps all in view', mode === 'whole', () => void this.follow('whole')),
        chip('Rides with a spaceship', mode === 'spaceship', () => void this.follow('spaceship')),
        ...(mode === 'course'
          ? [chip('Goes as its script says', true, () => this.app.sheet.close())]
          : []),
      ])}
      ${errorLine(this.errorText)}
      <p class="note">Drag the board to take the camera back.</p>
    `;
  }

  private async follow(mode: FollowMode): Promise<void> {
    this.errorText = await errorTextOf('Could not follow', async () => {
      if (!(await this.app.board.following.start(mode))) throw new PetriError(NO_SPACESHIP);
      this.app.sheet.close();
    });
  }
}
