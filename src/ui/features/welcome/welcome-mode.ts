import { signal } from '@preact/signals-core';
import { similarity, type Vector } from '../../../camera/matrix.ts';
import { cellAt, type View } from '../../../camera/view.ts';
import { reducedMotion } from '../../../client/input/reduced-motion.ts';
import { canAim } from '../../../client/input/tools/move-tool.ts';
import type { Tool } from '../../../client/input/tools/tool.ts';
import { imagesOf } from '../../../core/geometry/symmetry.ts';
import { LOOKS } from '../../../render/looks.ts';
import { KALEIDOSCOPE } from '../../../world/kaleidoscope-symmetry.ts';
import type { App } from '../../shared/app.ts';
import type { AppBoard } from '../../shared/contexts.ts';
import { listen } from '../../shared/lifetime.ts';
import { WelcomeCard } from './welcome-card.ts';

/** In cells. A tap drops a patch that is likely to grow, and a drag a thinner line of them. */
const RADII = { tap: 6, drag: 2 };

/** In CSS pixels. */
const DRAG_STEP = 14;
const CARD_HEIGHT = 140;

/** Opens the kaleidoscope, and presents it again after a wonder or a room, until the user is done. */
export async function welcome(app: App): Promise<void> {
  const { board, settings, notices } = app;
  if (!settings.preferences.value.welcomed) settings.chooseLook(LOOKS.aurora);
  board.camera.jumpTo(viewOfKaleidoscope(board));

  const done = new AbortController();
  const open = async (): Promise<void> => {
    if (await board.bridge.call('openKaleidoscope')) await present(app, done);
  };
  // The user has a world of their own now, be it this one after an edit or another.
  done.signal.addEventListener(
    'abort',
    board.bridge.on('saved', () => done.abort()),
  );
  await open();
  if (done.signal.aborted) return;
  const reopen = (): void => void notices.attempt('Could not show the first screen', open);
  done.signal.addEventListener('abort', board.bridge.on('switched', reopen));
}

/** A card says what it is, and a touch scatters cells. */
async function present(app: App, done: AbortController): Promise<void> {
  const { board, settings } = app;
  const lifetime = new AbortController();
  const dismiss = (): void => done.abort();
  const card = Object.assign(new WelcomeCard(), { app, dismiss });
  card.touch = (at) => tap(board, at);
  const touched = (): void => {
    card.rest();
    settings.change({ welcomed: true });
  };
  app.enter({
    tool: scatterTool(board, touched),
    bar: signal({
      name: 'Welcome',
      buttons: [{ label: 'Dismiss', keys: ['Escape'], run: dismiss }],
    }),
    card,
    isScene: true,
    lifetime,
  });
  done.signal.addEventListener('abort', () => app.enter(undefined), { signal: lifetime.signal });
  listen(app.tray, lifetime.signal, touched);
  // A command loads the rest of the engines, which the first frame need not wait for.
  await board.nextFrame();
  if (reducedMotion.matches || lifetime.signal.aborted) return;
  void app.notices.attempt('Could not play', () => board.bridge.call('apply', { type: 'play' }));
}

function viewOfKaleidoscope(board: AppBoard): View {
  const { middle, width, height } = board.visibleArea();
  // A large screen gets larger cells, as well as more of them.
  const scale = Math.max(Math.round(Math.max(width, height) / 180), 4);
  const lift = CARD_HEIGHT / 2;
  const centre: Vector = [middle[0], middle[1] - lift];
  return { origin: { x: 0n, y: 0n }, matrix: similarity(scale, 0, [0.5, 0.5], centre) };
}

function scatter({ bridge, camera }: AppBoard, at: Vector, radius: number): void {
  const view = camera.view.value;
  if (canAim(view)) bridge.tell('scatter', cellAt(view, at), radius);
}

/** Rings show where the patch and its reflections have landed. */
function tap(board: AppBoard, at: Vector): void {
  scatter(board, at, RADII.tap);
  const cell = cellAt(board.camera.view.value, at);
  for (const image of imagesOf(cell, KALEIDOSCOPE)) board.marks.ring(image);
}

function scatterTool(board: AppBoard, touched: () => void): Tool {
  return {
    tap(at) {
      touched();
      tap(board, at);
    },
    startDrag(from) {
      let last = from;
      const end = (): void => undefined;
      return {
        move(to) {
          if (Math.hypot(to[0] - last[0], to[1] - last[1]) < DRAG_STEP) return;
          touched();
          scatter(board, (last = to), RADII.drag);
        },
        finish: end,
        interrupt: end,
        cancel: end,
      };
    },
  };
}
