// Notices are out of reach behind a sheet, so a sheet that stays open shows its own failures.

import { html, nothing, type TemplateResult } from 'lit';
import { spellFailure } from '../failure.ts';

/** Runs a task, and gives a sentence about its failure; an empty one if it worked. */
export async function troubleWith(failure: string, task: () => Promise<unknown>): Promise<string> {
  try {
    await task();
    return '';
  } catch (error) {
    return spellFailure(failure, error);
  }
}

/** @param id lets a field name it as its description. */
export function trouble(text: string, id?: string): TemplateResult | typeof nothing {
  return text ? html`<p id=${id ?? nothing} class="trouble" role="alert">${text}</p>` : nothing;
}
