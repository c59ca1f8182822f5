import { html, nothing, type TemplateResult } from 'lit';
import { icon, type IconName } from '../icons.ts';

/** A line of a list; it goes inside `.rows`. */
export function row(
  name: IconName,
  label: string,
  run: () => unknown,
  detail = '',
): TemplateResult {
  return html`<button @click=${run}>
    ${icon(name)} ${label} ${detail ? html`<small>${detail}</small>` : nothing}
  </button>`;
}

/** One choice of several; it goes inside `.chips`. */
export function chip(label: string, chosen: boolean | 'mixed', choose: () => void): TemplateResult {
  return html`<button type="button" aria-pressed=${chosen} @click=${choose}>${label}</button>`;
}

export function chips(legend: string, choices: readonly TemplateResult[]): TemplateResult {
  return html`<fieldset>
    <legend>${legend}</legend>
    <div class="chips">${choices}</div>
  </fieldset>`;
}
