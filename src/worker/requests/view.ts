import type { Home } from '../home.ts';
import type { Stage } from '../stage.ts';
import type { Handlers, ViewRequests } from './requests.ts';

export function viewHandlers(home: Home, stage: Stage): Handlers<ViewRequests> {
  return {
    look(viewport) {
      stage.look(viewport);
      if (home.onStage) home.autosave.viewChanged(viewport.view);
    },
    frameShown: () => stage.frameShown(),
    setVisible: (visible) => stage.setVisible(visible),
    async follow(order, seen) {
      const { guideFor } = await import('../../camera/follow/guides.ts');
      const guide = guideFor(order, stage.world, seen, await home.engines);
      stage.restyle({ guide });
      return Boolean(guide);
    },
    stopFollowing: () => stage.restyle({ guide: undefined }),
    async glow(options) {
      if (!options.age && !options.trails) return stage.restyle({ afterglow: undefined });
      const { Afterglow } = await import('../../render/afterglow.ts');
      stage.restyle({ afterglow: new Afterglow(options) });
    },
    async film(pattern, claims) {
      const { film } = await import('../studio.ts');
      return film(await home.engines, pattern, claims);
    },
  };
}
