import { signal } from '@preact/signals-core';
import { forecast } from '../../../analysis/forecast.ts';
import { scaleOf } from '../../../camera/matrix.ts';
import { cellAt } from '../../../camera/view.ts';
import type { Mark } from '../../../client/marks.ts';
import { toPlane } from '../../../core/geometry/lattice.ts';
import { liveRuleOf } from '../../../core/rules/rule.ts';
import { onChange } from '../../../core/signals.ts';
import type { BoardContext, PageContext } from '../../shared/contexts.ts';
import { keepMarked, listen } from '../../shared/lifetime.ts';
import { forecastMark } from './marks.ts';

/** In pixels a cell. On anything smaller a dot could not be told from a cross. */
const SMALLEST_CELL = 8;
/** How long the view must rest before the marks are made afresh. */
const REST_MS = 80;

/** Marks the coming births and deaths whenever the world is paused, until `ended` aborts. */
export function showForecast(app: BoardContext, ended: AbortSignal): void {
  const mark = signal<Mark | undefined>(undefined);
  let latest = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function refresh(): Promise<void> {
    const turn = ++latest;
    const view = app.board.camera.view.value;
    const scale = scaleOf(view.matrix);
    if (!app.board.ready.value || app.board.status.value?.running || scale < SMALLEST_CELL) {
      return void (mark.value = undefined);
    }
    if (liveRuleOf(app.board.rule.value!).kind !== 'life-like') {
      return void (mark.value = undefined);
    }
    // Rows of hexagons lie closer together.
    const pitch = scale * toPlane(view.lattice)[3];
    const radius = Math.ceil(Math.hypot(innerWidth, innerHeight) / 2 / pitch) + 2;
    await app.notices.attempt('Could not look ahead', async () => {
      const around = await app.board.bridge.call('surroundings', cellAt(view, [0, 0]), radius);
      if (turn === latest) mark.value = forecastMark(around.centre, forecast(around), view.lattice);
    });
  }

  keepMarked(app.board, mark, ended, (shown) => shown);
  listen(app.board.status, ended, () => void refresh());
  listen(app.board.ready, ended, () => void refresh());
  listen(app.board.camera.view, ended, () => {
    clearTimeout(timer);
    timer = setTimeout(() => ended.aborted || void refresh(), REST_MS);
  });
  void refresh();
}

export function followPreference(app: PageContext): void {
  let showing: AbortController | undefined;
  const follow = (): void => {
    showing?.abort();
    showing = new AbortController();
    if (app.settings.preferences.value.forecast) showForecast(app, showing.signal);
  };
  onChange(app.settings.preferences, follow);
  follow();
}
