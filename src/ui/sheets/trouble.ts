// Notices are out of reach behind a sheet, so a sheet that stays open shows its own failures.

import { html, nothing, type TemplateResult } from 'lit';

/** Runs a task, and gives a sentence about its failure; an empty one if it worked. */
export async function troubleWith(failure: string, task: () => Promise<unknown>): Promise<string> {
  try {
    await task();
    return '';
  } catch (error) {
    return `${failure}: ${(error as Error).message.replace(/\.$/, '')}.`;
  }
}

export function trouble(text: string): TemplateResult | typeof nothing {
  return text ? html`<p class="error" role="alert">${text}</p>` : nothing;
}
