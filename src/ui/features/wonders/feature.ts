import type { ModeContext } from '../../shared/contexts.ts';
import type { Feature } from '../../shared/feature.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    wonders: { sheets: 'wonders'; actions: never };
  }
}

/** Short guided scenes. A link names one: `?wonder=five-cells`. */
export function wondersFeature(app: ModeContext): Feature<'wonders'> {
  const browse = (): void => app.sheet.open('wonders');
  return {
    sheets: {
      wonders: {
        title: 'Wonders',
        shape: 'list',
        linkable: true,
        load: () => import('./gallery-sheet.ts'),
      },
    },
    actions: {},
    menu: () => ({ explore: [{ icon: 'wonders', label: 'Wonders', run: browse }] }),
    start() {
      const id = new URLSearchParams(location.search).get('wonder');
      if (!id || !app.board.ready.value) return;
      void app.notices.attempt(
        'Could not open the link',
        async () => (await import('./show-wonder.ts')).showLinkedWonder(app, id),
        { label: 'See all wonders', run: browse },
      );
    },
  };
}
