import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CHALLENGES } from '../../../lessons/challenges.ts';
import { PetriElement } from '../../shared/element.ts';
import { preference, row } from '../../shared/sheet-parts.ts';
import { forms, twoColumnsSideways } from '../../shared/styles/forms.ts';
import { progress } from './progress.ts';

const FORECASTS = [
  [false, 'Just the cells'],
  [true, 'Mark births and deaths'],
] as const;

@customElement('petri-learn-sheet')
export default class LearnSheet extends PetriElement {
  static override styles = [
    forms,
    twoColumnsSideways,
    css`
      h3 {
        margin-bottom: 2px;
      }
    `,
  ];

  override render(): TemplateResult {
    const { app } = this;
    const { toured, solutions } = progress.value;
    const solved = CHALLENGES.filter(({ id }) => solutions[id]).length;

    return html`
      <div class="rows">
        ${row(toured ? 'solved' : 'play', 'The four rules', () => app.sheet.open('tour'), toured ? 'Done' : 'One minute')}
      </div>
      <section class="across">
        <h3>Challenges: ${solved} of ${CHALLENGES.length} solved</h3>
        <div class="rows">
          ${CHALLENGES.map((challenge) => {
            const done = Boolean(solutions[challenge.id]);
            const open = (): void => app.sheet.open('challenge', challenge);
            return row(done ? 'solved' : 'unsolved', challenge.title, open, done ? 'Solved' : '');
          })}
        </div>
      </section>
      ${preference(app.settings, 'forecast', 'While the board is paused', FORECASTS)}
    `;
  }
}
