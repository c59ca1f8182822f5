import { html, type TemplateResult } from 'lit';
import { MOST_MOVES } from '../../../duel/game.ts';
import { piece, type Fate } from './pieces.ts';

const LEGEND: readonly [Fate, string][] = [
  ['lives', 'Will live on'],
  ['dies', 'About to die'],
  ['born', 'About to be born'],
];

export function rules(): TemplateResult {
  return html`<p>
      <b>Wipe out the other side</b>, or have more cells after ${MOST_MOVES} moves. On your turn:
    </p>
    <ul>
      <li><b>Kill:</b> tap any live cell.</li>
      <li><b>Give birth:</b> tap an empty square, then two of your own cells to pay.</li>
      <li>Or <b>pass</b>.</li>
    </ul>
    <p>
      Confirm it, and Life runs once. A cell with two or three neighbours lives on. An empty square
      with three gets a newborn, on the side of most of them.
    </p>
    <ul class="legend">
      ${LEGEND.map(([fate, text]) => html`<li>${piece(0, fate)}${piece(1, fate)} ${text}</li>`)}
    </ul>
    <p class="note">
      Shaded squares are those that your move changes, and a dashed one marks the last move. With a
      keyboard: arrows and Enter choose, C confirms, P passes.
    </p>`;
}
