import type { Vector } from '../camera/matrix.ts';
import { chordOf } from '../client/input/keys.ts';
import type { Viewer } from './viewer.ts';

const PAN_PIXELS = 60;
const ARROWS: Record<string, Vector> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function toggle(viewer: Viewer): Promise<void> {
  return viewer.board.status.value?.running ? viewer.pause() : viewer.play();
}

/** What a key does while the board has the focus. Those that it has no use for stay the page's. */
export function actionOf(
  event: KeyboardEvent,
  viewer: Viewer,
  editable: boolean,
): (() => unknown) | undefined {
  const { board } = viewer;
  const { animator, cursor } = board;
  const [chord, arrow] = [chordOf(event), ARROWS[event.key]];
  if (arrow && chord === event.key && editable) return () => cursor.move(arrow);
  if (arrow && [event.key, `Shift+${event.key}`].includes(chord)) {
    return () => animator.pan([-arrow[0] * PAN_PIXELS, -arrow[1] * PAN_PIXELS]);
  }
  const looking: Record<string, () => unknown> = {
    Space: () => toggle(viewer),
    n: () => viewer.step(1n),
    r: () => viewer.startAgain(),
    f: () => board.fitter.fit(),
    '+': () => animator.zoom(2),
    '=': () => animator.zoom(2),
    '-': () => animator.zoom(1 / 2),
  };
  const editing: typeof looking = {
    Enter: () => board.apply({ type: 'toggle', at: (cursor.reveal(), cursor.cell.value!) }),
    'Mod+z': () => board.apply({ type: 'undo' }),
    'Mod+Shift+z': () => board.apply({ type: 'redo' }),
  };
  return looking[chord] ?? (editable ? editing[chord] : undefined);
}
