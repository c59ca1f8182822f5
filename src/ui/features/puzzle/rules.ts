import { html } from 'lit';
import { clueSign, fateSign } from './marks.ts';

export const legend = html`<small aria-hidden="true">
  ${fateSign('dying')} dies next &ensp; ${fateSign('born')} is born next
</small>`;

export const rules = html`<p>
    A tap takes a cell away, or adds one. Place your taps, then try them: Life runs, and you see
    what comes of it. Par is the fewest taps that can do it, and only one way works. With fewer, you
    can watch for free.
  </p>
  <p>
    A cell lives on with two or three neighbours, and is born with three. Life goes on beyond the
    board’s edge.<br />${legend}
  </p>
  <p>
    A try leaves a clue at each tap:<br />
    ${clueSign('right')} it is right<br />
    ${clueSign('near')} a right one is among the eight around it<br />
    ${clueSign('far')} none is
  </p>
  <p>Monday’s is the gentlest. Solve each on its own day to keep a streak.</p>`;
