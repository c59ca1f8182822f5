// Everything that a pointer can do to a board. It loads after the first frame, which needs none of it.

import '../overlay.ts';
import type { CameraAnimator } from './camera-animator.ts';
import { Gestures } from './gestures.ts';
import { listenToMouse } from './mouse.ts';
import { ignorePalms } from './palm.ts';
import type { Tool } from './tools/tool.ts';
import { listenToTrackpad } from './trackpad.ts';

export { TappedCells } from '../tapped-cells.ts';
export { chooseTool } from './tools/choose-tool.ts';

export function listenToPointers(
  board: HTMLElement,
  animator: CameraAnimator,
  tool: () => Tool,
  signal: AbortSignal,
): void {
  const gestures = new Gestures(board, animator, tool);
  signal.addEventListener('abort', () => gestures.destroy());
  ignorePalms(board, signal);
  listenToMouse(board, animator, signal);
  listenToTrackpad(board, animator, signal);
}
