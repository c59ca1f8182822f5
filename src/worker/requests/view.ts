import type { FrameLoop } from '../frame-loop.ts';
import type { WorldSession } from '../world-session.ts';
import type { Handlers, ViewRequests } from './requests.ts';

export function viewHandlers(session: WorldSession, frameLoop: FrameLoop): Handlers<ViewRequests> {
  return {
    look(viewport) {
      frameLoop.look(viewport);
      if (session.isShown) session.autosave.viewChanged(viewport.view);
    },
    frameShown: () => frameLoop.frameShown(),
    setVisible: (visible) => frameLoop.setVisible(visible),
    async follow(order, seen) {
      const { createFollower } = await import('../../camera/follow/create-follower.ts');
      const follower = createFollower(order, frameLoop.world, seen, await session.engines);
      frameLoop.restyle({ follower });
      return Boolean(follower);
    },
    stopFollowing: () => frameLoop.restyle({ follower: undefined }),
    async glow(options) {
      if (!options.age && !options.trails) return frameLoop.restyle({ afterglow: undefined });
      const { Afterglow } = await import('../../render/afterglow.ts');
      frameLoop.restyle({ afterglow: new Afterglow(options) });
    },
    async previewAnimation(pattern, claims) {
      const { runPreview } = await import('../preview-engine.ts');
      return runPreview(await session.engines, pattern, claims);
    },
  };
}
