import type { CreateEngine } from '../engines/engines.ts';
import type { HandlersOf } from './protocol.ts';
import type { ViewRequests } from './request-groups.ts';
import type { Stage } from './stage.ts';

export function viewHandlers(
  stage: Stage,
  engines: Promise<CreateEngine>,
): HandlersOf<ViewRequests> {
  return {
    async follow(order, seen) {
      const { guideFor } = await import('../camera/follow/guides.ts');
      const guide = guideFor(order, stage.world, seen, await engines);
      stage.restyle({ guide });
      return Boolean(guide);
    },
    stopFollowing: () => stage.restyle({ guide: undefined }),
    async glow(options) {
      if (!options.age && !options.trails) return stage.restyle({ afterglow: undefined });
      const { Afterglow } = await import('../render/afterglow.ts');
      stage.restyle({ afterglow: new Afterglow(options) });
    },
  };
}
