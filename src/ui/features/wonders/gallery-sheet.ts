import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Wonder } from '../../../wonders/wonder.ts';
import { SECTIONS, WONDERS } from '../../../wonders/wonders.ts';
import '../../shared/blob-image.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf } from '../../shared/error-line.ts';
import { oneAtATime } from '../../shared/one-at-a-time.ts';
import { ROOMY } from '../../shared/styles/controls.ts';
import { forms } from '../../shared/styles/forms.ts';
import { showWonder } from './show-wonder.ts';

/** Each is painted once for a theme, as long as the page lives. */
const pictures = { light: new Map<Wonder, Blob>(), dark: new Map<Wonder, Blob>() };

@customElement('petri-gallery-sheet')
export default class GallerySheet extends PetriElement<ModeContext> {
  static override styles = [
    forms,
    css`
      ul {
        display: grid;
        grid-template-columns: repeat(2, minmax(0, 1fr));
        gap: 16px 12px;
        margin: 8px 0 4px;
        padding: 0;
        list-style: none;
      }
      li button {
        display: grid;
        width: 100%;
        line-height: 1.25;
        text-align: start;
      }
      li button:hover:enabled {
        background: none;
        color: var(--accent);
      }
      petri-blob-image {
        aspect-ratio: 5 / 4;
        margin-bottom: 7px;
        border-radius: var(--radius);
        box-shadow: 0 0 0 1px var(--line);
      }
      b {
        font-size: 0.9375rem;
      }
      small {
        margin-top: 2px;
        color: var(--soft-ink);
        font-size: 0.8125rem;
      }
      @media ${ROOMY} {
        ul {
          grid-template-columns: repeat(3, minmax(0, 1fr));
        }
      }
    `,
  ];

  @state() private errorText = '';

  /** One by one, so that a wonder that is chosen meanwhile need not wait for them all. */
  private readonly paint = oneAtATime(async () => {
    const theme = this.app.settings.theme.value;
    for (const wonder of WONDERS) {
      if (!this.isInUse || pictures[theme].has(wonder)) continue;
      const painting = this.app.board.bridge.call('wonderPicture', wonder.id, theme);
      // A picture that cannot be made stays blank; opening its wonder says why.
      const picture = await painting.catch(() => undefined);
      if (!picture) continue;
      pictures[theme].set(wonder, picture);
      this.requestUpdate();
    }
  });

  override render(): TemplateResult {
    return html`${errorLine(this.errorText)}
      ${Object.entries(SECTIONS).map(
        ([title, wonders]) =>
          html`<section>
            <h3>${title}</h3>
            <ul>
              ${wonders.map((wonder) => this.card(wonder))}
            </ul>
          </section>`,
      )}
      <p class="note">
        Each is a real world, and yours waits while you look. Touch one, or press Keep, and it goes
        into My worlds.
      </p>`;
  }

  override updated(): void {
    this.paint();
  }

  private card(wonder: Wonder): TemplateResult {
    const picture = pictures[this.app.settings.theme.value].get(wonder);
    return html`<li>
      <button @click=${() => this.show(wonder)}>
        <petri-blob-image .blob=${picture}></petri-blob-image>
        <b>${wonder.title}</b> <small>${wonder.teaser}</small>
      </button>
    </li>`;
  }

  private async show(wonder: Wonder): Promise<void> {
    this.errorText = await errorTextOf('Could not open it', () => showWonder(this.app, wonder));
  }
}
