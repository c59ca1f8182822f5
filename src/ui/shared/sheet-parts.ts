import { html, nothing, type TemplateResult } from 'lit';
import { icon, type IconName } from './icons.ts';
import type { Preferences, Settings } from './settings.ts';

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

/** Without a label, a value stands for itself. */
export type Option<Value> = readonly [value: Value, label?: string];

/** Chips of which just one is chosen. */
export function choice<Value>(
  legend: string,
  options: readonly Option<Value>[],
  chosen: Value,
  choose: (value: Value) => unknown,
): TemplateResult {
  return chips(
    legend,
    options.map(([value, label = String(value)]) =>
      chip(label, value === chosen, () => choose(value)),
    ),
  );
}

/** A choice that is one of the user's preferences. */
export function preference<Key extends keyof Preferences>(
  settings: Settings,
  key: Key,
  legend: string,
  options: readonly Option<Preferences[Key]>[],
): TemplateResult {
  const change = (value: Preferences[Key]): void => settings.change({ [key]: value });
  return choice(legend, options, settings.preferences.value[key], change);
}
