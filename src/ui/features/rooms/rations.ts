import type { TemplateResult } from 'lit';
import { choice } from '../../shared/sheet-parts.ts';

const USUAL = [10, 25, 100];

/** A ration that was set by REST is offered beside the usual ones. */
export function rationChoice(
  chosen: number | undefined,
  choose: (cells: number | undefined) => unknown,
): TemplateResult {
  const rations = [...new Set([...USUAL, chosen ?? USUAL[0]!])].sort((one, other) => one - other);
  const options = [[undefined, 'No limit'] as const, ...rations.map((cells) => [cells] as const)];
  return choice('Cells for each player', options, chosen, choose);
}
