import type { ModeContext } from '../../shared/contexts.ts';
import type { Feature } from '../../shared/feature.ts';
import { forget, recall, remember } from '../../shared/web-storage.ts';
import { CrashWatch } from './crash-watch.ts';
import { JournalWriter, journalsLeft } from './journal.ts';
import { offerWayBack } from './way-back.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    worlds: { sheets: 'myWorlds'; actions: 'worlds' };
  }
}

/** Each tab goes back to its own world after a reload. */
const WORLD_KEY = 'petri.world';

/** The worlds that are saved on this device. */
export function worldsFeature(app: ModeContext): Feature<'worlds'> {
  const { sheet } = app;
  const { bridge } = app.board;
  bridge.on('saved', (id) => remember('sessionStorage', WORLD_KEY, id));
  bridge.on('left', (world) => offerWayBack(app, world));
  let isAtRisk = false;
  bridge.on('atRisk', (risk) => (isAtRisk = risk));
  addEventListener('beforeunload', (event) => isAtRisk && event.preventDefault());
  // It must hear of a crash before the next worker is started.
  new JournalWriter().listenTo(bridge);
  const watch = new CrashWatch(app.board);

  return {
    sheets: {
      myWorlds: { title: 'My worlds', linkable: true, load: () => import('./my-worlds-sheet.ts') },
    },
    actions: {
      worlds: { order: 270, label: 'My worlds', keys: ['w'], run: () => sheet.open('myWorlds') },
    },
    menu: () => ({
      worlds: [{ icon: 'worlds', label: 'My worlds', run: () => sheet.open('myWorlds') }],
    }),
    async openFirstWorld() {
      const wanted = recall('sessionStorage', WORLD_KEY);
      const marks = watch.others();
      const staysClosed =
        marks.length > 0 &&
        (await import('./after-crash.ts')
          .then(({ heedCrashes }) => heedCrashes(app, marks, wanted))
          .catch(() => false));
      if (staysClosed) return void (await bridge.call('startEmpty'));

      watch.opens(wanted);
      const starting = bridge.call('start', wanted, journalsLeft());
      starting.catch(() => watch.opened());
      const { view, spent } = await starting;
      for (const key of spent) forget('localStorage', key);
      return view;
    },
  };
}
