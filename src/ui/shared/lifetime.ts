import type { ReadonlySignal } from '@preact/signals-core';
import type { Mark } from '../../client/marks.ts';
import { onChange } from '../../core/signals.ts';
import type { AppBoard } from './contexts.ts';

/** Calls `listener` on each change, until `signal` is aborted. */
export function listen<T>(
  state: ReadonlySignal<T>,
  signal: AbortSignal,
  listener: (value: T) => void,
): void {
  signal.addEventListener('abort', onChange(state, listener));
}

/** Calls `listener` when anyone edits the world, or another takes the board, with its status set. */
export function listenForEdits(board: AppBoard, signal: AbortSignal, listener: () => void): void {
  let edition = board.status.value?.edition;
  signal.addEventListener(
    'abort',
    board.bridge.on('switched', () => (edition = undefined)),
  );
  listen(board.status, signal, (status) => {
    if (status!.edition === edition) return;
    edition = status!.edition;
    listener();
  });
}

/** Keeps a mark on the board for whatever `state` holds, until `signal` is aborted. */
export function keepMarked<T>(
  board: AppBoard,
  state: ReadonlySignal<T>,
  signal: AbortSignal,
  markOf: (value: NonNullable<T>) => Mark,
): void {
  let remove: (() => void) | undefined;
  const show = (value: T): void => {
    remove?.();
    remove = value ? board.marks.add(markOf(value)) : undefined;
  };
  show(state.value);
  listen(state, signal, show);
  signal.addEventListener('abort', () => remove?.());
}
