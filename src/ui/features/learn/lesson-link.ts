import { css, html, type LitElement, type TemplateResult } from 'lit';
import { icon } from '../../shared/icons.ts';
import '../../shared/link-field.ts';
import '../../shared/qr-code.ts';
import { RAIL } from '../../shared/styles/controls.ts';

export const lessonLinkStyles = css`
  .actions .link {
    flex: none;
    width: var(--control);
  }
  petri-qr-code {
    width: clamp(160px, 100dvh - 360px, 280px);
  }
  /* In the square that the sheet's frame leaves free. */
  @media ${RAIL} {
    petri-qr-code {
      position: absolute;
      top: 12px;
      left: 12px;
      width: var(--lesson-board);
    }
  }
`;

/** A lesson's link, which takes the lesson's place in its sheet, to copy or to hold up to a class. */
export class LessonLink {
  isShown = false;

  constructor(private readonly host: LitElement) {}

  /** It goes inside `.actions`. */
  button(): TemplateResult {
    const show = (): unknown => this.show(true);
    return html`<button class="link" aria-label="Get a link" title="Get a link" @click=${show}>
      ${icon('share')}
    </button>`;
  }

  /** @param query is such as `challenge=blink`. */
  render(query: string, title: string): TemplateResult {
    const url = `${location.origin}${location.pathname}?${query}`;
    return html`<petri-qr-code .text=${url}></petri-qr-code>
      <petri-link .url=${url} .subject=${title} label="This link opens “${title}”"></petri-link>
      <div class="actions">
        <button class="back" @click=${() => this.show(false)}>Back</button>
      </div>`;
  }

  /** The button that had the focus is gone, so the focus moves to the one that undoes it. */
  private async show(isShown: boolean): Promise<void> {
    const { host } = this;
    this.isShown = isShown;
    host.requestUpdate();
    await host.updateComplete;
    host.renderRoot.querySelector<HTMLElement>('.link, .back')?.focus();
  }
}
