import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { FollowMode } from '../../camera/follow/guide.ts';
import { PetriError } from '../../core/errors.ts';
import { PetriElement } from '../element.ts';
import { follow } from '../following.ts';
import { forms } from '../styles/forms.ts';
import { chip, chips } from './parts.ts';
import { trouble, troubleWith } from './trouble.ts';

const NO_SPACESHIP = 'no spaceship is in view. Bring one near the middle, clear of other cells';

@customElement('petri-follow-sheet')
export default class FollowSheet extends PetriElement {
  static override styles = forms;

  @state() private trouble = '';

  override render(): TemplateResult {
    const { following, settings } = this.app;
    const mode = this.watch(following);
    const { age, trails } = this.watch(settings.preferences);
    return html`
      ${chips('The camera', [
        chip('Stays', !mode, () => following.set(undefined)),
        chip('Keeps all in view', mode === 'whole', () => void this.follow('whole')),
        chip('Rides with a spaceship', mode === 'spaceship', () => void this.follow('spaceship')),
      ])}
      ${trouble(this.trouble)}
      ${chips('Cells', [
        chip('Colour by age', age, () => settings.change({ age: !age })),
        chip('Leave trails', trails, () => settings.change({ trails: !trails })),
      ])}
      <p class="note">Drag the board to take the camera back.</p>
    `;
  }

  private async follow(mode: FollowMode): Promise<void> {
    this.trouble = await troubleWith('Could not follow', async () => {
      if (!(await follow(this.app, mode))) throw new PetriError(NO_SPACESHIP);
      this.app.sheet.set(undefined);
    });
  }
}
