import { computed } from '@preact/signals-core';
import { html, nothing } from 'lit';
import { onChange } from '../../../core/signals.ts';
import type { App } from '../../shared/app.ts';
import type { Feature } from '../../shared/feature.ts';
import { LOW } from '../../shared/styles/controls.ts';
import { showTimeline, timelineShown } from './state.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    timeline: { sheets: 'goTo'; actions: 'stepBack' | 'timeline' | 'goTo' };
  }
}

/** A replay that takes longer would look like a world that runs by itself, so its progress is shown. */
const SLOW_REPLAY_MS = 1000;

/** Going to another generation, past or future. */
export function timelineFeature(app: App): Feature<'timeline'> {
  const { board, mode, notices, sheet, tray } = app;
  const hide = (): void => void (timelineShown.value = false);
  onChange(timelineShown, async (shown) => {
    const load = (): Promise<unknown> => import('./panel.ts');
    if (shown && !(await notices.attempt('Could not load the timeline', load))) hide();
  });
  onChange(board.status, (world) => world?.capabilities.seek || hide());
  // A low screen has no room for a mode's bar as well.
  const isCramped = (): boolean => Boolean(mode.value) && matchMedia(LOW.cssText).matches;
  onChange(mode, () => isCramped() && hide());

  let slow: number | undefined;
  const replayToShow = computed(() =>
    isCramped() || mode.value?.isScene ? undefined : board.status.value?.timeline.replayTo,
  );
  onChange(replayToShow, (to) => {
    clearTimeout(slow);
    if (to !== undefined) {
      slow = window.setTimeout(() => (timelineShown.value = true), SLOW_REPLAY_MS);
    }
  });

  return {
    sheets: {
      goTo: { title: 'Go to generation', load: () => import('./go-to-sheet.ts') },
    },
    actions: {
      stepBack: {
        order: 30,
        label: 'Step back',
        keys: ['b'],
        needs: 'seek',
        run: () => app.board.apply({ type: 'stepBack' }),
      },
      timeline: {
        order: 40,
        label: 'Timeline',
        keys: ['t'],
        needs: 'seek',
        isOn: () => timelineShown.value,
        run: () => (timelineShown.value = !timelineShown.value),
      },
      goTo: {
        order: 50,
        label: 'Go to generation',
        keys: ['g'],
        needs: 'seek',
        run: () => sheet.open('goTo'),
      },
    },
    menu: ({ capabilities }) => ({
      tools: [
        capabilities.seek && {
          icon: 'timeline',
          label: 'Timeline',
          run: () => showTimeline(sheet),
        },
      ],
    }),
    panel() {
      if (!timelineShown.value) return undefined;
      // The element comes to life when its code has loaded. A tray borrows its place.
      const content = tray.value ? nothing : html`<petri-timeline .app=${app}></petri-timeline>`;
      return { height: 'tall', content };
    },
  };
}
