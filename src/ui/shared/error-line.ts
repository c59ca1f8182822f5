// Notices are out of reach behind a sheet, so a sheet that stays open shows its own failures.

import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { causeOf } from '../../worker/problems.ts';
import { formatFailure } from '../../client/failure.ts';

/** Runs a task, and gives a sentence about its failure; an empty one if it worked. */
export async function errorTextOf(failure: string, task: () => Promise<unknown>): Promise<string> {
  try {
    await task();
    return '';
  } catch (error) {
    return formatFailure(failure, new Error(causeOf(error)));
  }
}

/** @param id lets a field name it as its description. */
export function errorLine(text: string, id?: string): TemplateResult | typeof nothing {
  return text
    ? html`<p id=${id ?? nothing} class="error" role="alert" ${ref(reveal)}>${text}</p>`
    : nothing;
}

/** In a long sheet it may appear out of sight. It is in the page only after this render. */
export function reveal(element?: Element): void {
  queueMicrotask(() => element?.scrollIntoView({ block: 'nearest' }));
}
