import { belongsToControl, chordOf } from '../../client/input/keys.ts';
import type { App } from '../shared/app.ts';
import { ARROWS } from '../shared/arrows.ts';
import { isAvailable, type Action } from '../shared/feature.ts';
import type { BarButton } from '../shared/mode.ts';

const PAN_PIXELS = 120;

/** @param focusBoard takes the focus off any button, so that Enter goes to the cell cursor. */
export function handleKey(app: App, event: KeyboardEvent, focusBoard: () => void): void {
  if (!app.board.ready.value || app.sheet.name.value || belongsToControl(event)) return;
  const chord = chordOf(event);
  const arrow = ARROWS[event.key];
  const hasChord = ({ keys }: BarButton | Action): unknown => keys?.includes(chord);
  const button = app.mode.value?.bar.value.buttons.find(hasChord);
  const action = Object.values(app.features.actions).find(hasChord);
  if (button) {
    void button.run();
  } else if (action) {
    // Text that is selected, as in a message, is copied as text.
    if (chord === 'Mod+c' && String(getSelection())) return;
    if (isAvailable(action, app.board.status.value!)) void action.run();
  } else if (arrow && chord === event.key) {
    focusBoard();
    app.board.cursor.move(arrow);
  } else if (arrow && chord === `Shift+${event.key}`) {
    app.board.animator.pan([-arrow[0] * PAN_PIXELS, -arrow[1] * PAN_PIXELS]);
  } else if (chord === 'Enter') {
    // A key that is still down from submitting a sheet must not go on to the board.
    if (!event.repeat) app.board.tool.tap(app.board.cursor.reveal());
  } else if (chord === 'Escape') {
    app.tray.value = undefined;
    app.board.cursor.cell.value = undefined;
  } else {
    return;
  }
  event.preventDefault();
}
