import { css, html, type TemplateResult } from 'lit';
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

/** It goes inside `.actions`. */
export function linkButton(show: () => void): TemplateResult {
  return html`<button class="link" aria-label="Get a link" title="Get a link" @click=${show}>
    ${icon('share')}
  </button>`;
}

/** A lesson's link, to copy or to hold up to a class. `query` is such as `challenge=blink`. */
export function lessonLink(query: string, title: string, back: () => void): TemplateResult {
  const url = `${location.origin}${location.pathname}?${query}`;
  return html`<petri-qr-code .text=${url}></petri-qr-code>
    <petri-link .url=${url} .subject=${title} label="This link opens “${title}”"></petri-link>
    <div class="actions"><button @click=${back}>Back</button></div>`;
}
