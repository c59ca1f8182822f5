// What is drawn over a puzzle's cells, a cell to a unit, and the same in words.

import { css, html, nothing, svg, type TemplateResult } from 'lit';
import type { Clue } from '../../../puzzle/clues.ts';
import { placeOf, type Square } from '../../../puzzle/squares.ts';

export interface Marks {
  readonly taps: readonly Square[];
  readonly dying: readonly Square[];
  readonly born: readonly Square[];
  readonly rings: readonly Square[];
  readonly clues: ReadonlyMap<Square, Clue>;
  /** The middle of the nine squares that a hint has shown. */
  readonly area?: Square;
}

export const CLUE_WORDS: Record<Clue, string> = {
  right: 'right',
  near: 'next to a right one',
  far: 'not close',
};

/** The clues differ by sign as well as by colour. Drawn about 0,0, to a radius of 10. */
const CLUE_SIGNS: Record<Clue, string> = {
  right: 'M-4.5 0.5l3 3l6-7',
  near: 'M-5 1q2.5-5 5-1t5-1',
  far: 'M-3.5-3.5l7 7m0-7l-7 7',
};
const CLUE_COLOURS: Record<Clue, string> = { right: '#5fd068', near: '#ffd23f', far: '#d5dbda' };

const at = (square: Square, drawing: TemplateResult): TemplateResult => {
  const { x, y } = placeOf(square);
  return svg`<g transform="translate(${x + 0.5} ${y + 0.5})">${drawing}</g>`;
};

const DYING = svg`<circle r="0.13" fill="var(--page)" />`;
const BORN = svg`<circle r="0.13" fill="var(--accent)" />`;
const CELL = svg`<rect x="-0.44" y="-0.44" width="0.88" height="0.88" rx="0.24" fill="var(--accent)" />`;
const RING = svg`<g fill="none">
  <circle r="0.28" stroke="var(--page)" stroke-width="0.12" />
  <circle r="0.28" stroke="var(--highlight)" stroke-width="0.07" />
</g>`;
const TAP = svg`<rect x="-0.48" y="-0.48" width="0.96" height="0.96" rx="0.28"
  fill="none" stroke="var(--ink)" stroke-width="0.08" />`;
const AREA = svg`<rect x="-1.5" y="-1.5" width="3" height="3" rx="0.3" fill="var(--highlight)"
  fill-opacity="0.14" stroke="var(--highlight)" stroke-width="0.07" stroke-dasharray="0.2 0.12" />`;

function badge(clue: Clue): TemplateResult {
  return svg`<g stroke="#15292a" stroke-linecap="round" stroke-linejoin="round">
    <circle r="9.5" fill=${CLUE_COLOURS[clue]} stroke-opacity="0.4" />
    <path d=${CLUE_SIGNS[clue]} fill="none" stroke-width="2.2" />
  </g>`;
}

export function drawMarks({ taps, dying, born, rings, clues, area }: Marks): TemplateResult {
  const each = (squares: readonly Square[], drawing: TemplateResult): TemplateResult[] =>
    squares.map((square) => at(square, drawing));
  const corner = (clue: Clue): TemplateResult =>
    svg`<g transform="translate(0.27 -0.27) scale(0.021)">${badge(clue)}</g>`;
  return svg`${area === undefined ? nothing : at(area, AREA)}
    ${each(dying, DYING)} ${each(born, BORN)} ${each(rings, RING)} ${each(taps, TAP)}
    ${[...clues].map(([square, clue]) => at(square, corner(clue)))}`;
}

/** For a screen reader, after the square's place and whether it is alive. */
export function describeMarks({ taps, dying, born, rings, clues }: Marks, square: Square): string {
  const clue = clues.get(square);
  return [
    rings.includes(square) && 'ring',
    taps.includes(square) && 'your tap',
    dying.includes(square) && 'dies next',
    born.includes(square) && 'born next',
    clue && `tried: ${CLUE_WORDS[clue]}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function clueSign(clue: Clue): TemplateResult {
  return html`<svg class="sign" viewBox="-10 -10 20 20" aria-hidden="true">${badge(clue)}</svg>`;
}

export function fateSign(fate: 'dying' | 'born'): TemplateResult {
  return html`<svg class="sign" viewBox="-0.5 -0.5 1 1" aria-hidden="true">
    ${fate === 'dying' ? [CELL, DYING] : BORN}
  </svg>`;
}

export const signs = css`
  .sign {
    width: 1.25em;
    height: 1.25em;
    vertical-align: -0.27em;
  }
`;
