import type { EnginesFor } from '../../engines/engines.ts';
import type { Handlers } from '../../rpc/serve.ts';
import { rulesOfChange } from '../../world/rules-used.ts';
import type { FrameLoop } from '../frame-loop.ts';
import type { BoardRequests } from './protocol.ts';

/** Each worker has its own way to open a world. */
export function boardHandlers(
  frameLoop: FrameLoop,
  enginesFor: EnginesFor,
): Handlers<Omit<BoardRequests, 'open'>> {
  return {
    async apply(command) {
      await enginesFor(rulesOfChange(command));
      frameLoop.world.apply(command);
    },
    bounds: () => frameLoop.world.bounds(),
    stateAt: (point) => frameLoop.world.stateAt(point),

    setViewport: (viewport) => frameLoop.look(viewport),
    frameShown: () => frameLoop.frameShown(),
    setVisible: (visible) => frameLoop.setVisible(visible),
    async follow(request, seen) {
      const { createFollower } = await import('../../camera/follow/create-follower.ts');
      const follower = createFollower(request, frameLoop.world, seen, await enginesFor());
      frameLoop.restyle({ follower });
      return Boolean(follower);
    },
    stopFollowing: () => frameLoop.restyle({ follower: undefined }),
    async script() {
      const { placeScript } = await import('../../formats/script/placed-script.ts');
      const opening = frameLoop.world.opening?.();
      return opening && placeScript(opening);
    },
    limitRun: (limits) => frameLoop.world.limitRun?.(limits),
    async glow(options) {
      const { Afterglow } = await import('../../render/afterglow.ts');
      frameLoop.restyle({ afterglow: new Afterglow(options) });
    },
  };
}

/** After a trap an engine's memory cannot be trusted: the page starts a new worker. */
export function isTrap(error: unknown): boolean {
  return error instanceof WebAssembly.RuntimeError;
}
