import type { Point } from '../../../core/cells/cell.ts';
import { once } from '../../../core/signals.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import type { Feature } from '../../shared/feature.ts';
import { trackOrigin, worldOrigin } from './state.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    analysis: { sheets: 'census'; actions: 'identify' | 'forecast' | 'census' };
  }
}

/** What the cells are, and what will become of them. */
export function analysisFeature(app: ModeContext): Feature<'analysis'> {
  const { board, settings, sheet } = app;
  const identifyAtCursor = (): unknown => identify(app, board.cursor.cell.value);
  trackOrigin(board);

  return {
    sheets: {
      census: { title: 'Census', shape: 'form', load: () => import('./census-sheet.ts') },
    },
    actions: {
      identify: { order: 190, label: 'Identify', keys: ['i'], run: identifyAtCursor },
      forecast: {
        order: 200,
        label: 'Mark births and deaths',
        keys: ['Shift+i'],
        run: () => settings.change({ forecast: !settings.preferences.value.forecast }),
      },
      census: { order: 210, label: 'Census', keys: ['Shift+c'], run: () => sheet.open('census') },
    },
    menu: () => ({
      tools: [
        { icon: 'identify', label: 'Identify', run: identifyAtCursor },
        { icon: 'census', label: 'Census', run: () => sheet.open('census') },
      ],
    }),
    longPress: (cell) => identify(app, cell),
    start: () => loadWhenNeeded(app),
  };
}

/** Says what is at a cell, and why; without one, asks for a tap. */
function identify(app: ModeContext, cell?: Point): Promise<boolean> {
  app.sheet.close();
  return app.notices.attempt('Could not load “Identify”', async () =>
    (await import('./identify-mode.ts')).identifyAt(app, cell),
  );
}

/** Loads the settle watcher and the forecast when they first have something to do. */
function loadWhenNeeded(app: ModeContext): void {
  const load = (start: () => Promise<void>) => () =>
    void app.notices.attempt('Could not load the analysis', start);
  once(
    worldOrigin,
    Boolean,
    load(async () => (await import('./settle-watcher.ts')).watchForSettling(app)),
  );
  once(
    app.settings.preferences,
    ({ forecast }) => forecast,
    load(async () => (await import('./show-forecast.ts')).followPreference(app)),
  );
}
