import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { WorldStatus } from '../../../world/world.ts';
import type { App } from '../../shared/app.ts';
import { PetriElement } from '../../shared/element.ts';
import { isAvailable, type Action } from '../../shared/feature.ts';
import { forms } from '../../shared/styles/forms.ts';

type Shortcut = readonly [what: string, how: string];

const MOD = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';

const formatChord = (chord: string): string =>
  chord
    .replace('Mod', MOD)
    .replace(/(?<=.)\+/g, ' ')
    .replace(/\b[a-z]$/, (letter) => letter.toUpperCase());

/** Only what works in this world: a room has no Undo, and one's own world no Draft. */
const groupsFor = (
  world: WorldStatus,
  actions: readonly Action[],
): Record<string, readonly Shortcut[]> => ({
  Touch: [
    ['Toggle a cell', 'Tap'],
    ['Pan, or draw', 'Drag'],
    ['Zoom and turn', 'Two fingers'],
    ['Identify', 'Press and hold'],
    ...(world.capabilities.seek ? [['Timeline', 'Tap the counters'] as const] : []),
  ],
  Mouse: [
    ['Zoom', 'Wheel'],
    ['Turn', 'Shift Wheel'],
    ['Pan in any tool', 'Right drag'],
  ],
  Keyboard: [
    ['Move the cursor', 'Arrows'],
    ['Toggle its cell', 'Enter'],
    ['Pan', 'Shift Arrows'],
    ...actions
      .filter((action) => isAvailable(action, world))
      .sort((one, other) => one.order - other.order)
      .map(({ label, keys }): Shortcut => [label, formatChord(keys[0]!)]),
    ['Paste a pattern', formatChord('Mod+v')],
  ],
  'With a stamp or a selection': [
    ['Move it', 'Arrows'],
    ['Place, or mark a corner', 'Enter'],
    ['Turn', 'T'],
    ['Flip', 'X'],
    ['Scatter, or fill', 'R'],
    ['Advance a generation', 'A'],
    ['Rewind a generation', 'Shift A'],
    ['Advance all others', 'O'],
    ['Add, replace or toggle', 'V'],
    ['Erase', 'Delete'],
    ['Keep as a stamp', 'K'],
    ['Cut', formatChord('Mod+x')],
    ['Select all', formatChord('Mod+a')],
    ['Let go', 'Escape'],
  ],
});

@customElement('petri-shortcuts-sheet')
export default class ShortcutsSheet extends PetriElement<App> {
  static override styles = [
    forms,
    css`
      dl {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
        gap: 6px 20px;
        font-size: 0.8125rem;
      }
      dl div {
        display: flex;
        align-items: center;
        justify-content: space-between;
      }
      kbd {
        display: block;
        min-width: 26px;
        padding: 3px 7px;
        border-radius: 8px;
        background: var(--well);
        font: inherit;
        text-align: center;
        white-space: nowrap;
      }
    `,
  ];

  override render(): TemplateResult[] {
    const entry = ([what, how]: Shortcut): TemplateResult =>
      html`<div>
        <dt>${what}</dt>
        <dd><kbd>${how}</kbd></dd>
      </div>`;
    const { board, features } = this.app;
    return Object.entries(groupsFor(board.status.value!, Object.values(features.actions))).map(
      ([title, entries]) =>
        html`<section>
          <h3>${title}</h3>
          <dl>${entries.map(entry)}</dl>
        </section>`,
    );
  }
}
