import { populationOf } from '../../core/cells/cells.ts';
import type { Pattern } from '../../core/pattern.ts';
import type { EnginesFor } from '../../engines/engines.ts';
import { regionFor, type Viewport } from '../../render/viewport.ts';
import type { Handlers } from '../../rpc/serve.ts';
import type { LocalWorld } from '../../world/local-world.ts';
import { MOST_STILL_CELLS, StillWorld } from '../../world/still-world.ts';
import type { World } from '../../world/world.ts';
import { boardHandlers } from '../board/handlers.ts';
import { readGiven } from '../board/read-given.ts';
import type { FrameLoop } from '../frame-loop.ts';
import type { ElementRequests } from './protocol.ts';

const enginesFor: EnginesFor = async (rules) => (await import('./running.ts')).enginesFor(rules);

async function runningWorld(pattern: Pattern): Promise<World> {
  return (await import('./running.ts')).worldOf(pattern);
}

/** A pattern opens as a `StillWorld` if it can, and gets an engine when it first needs one. */
export function elementHandlers(frameLoop: FrameLoop): Handlers<ElementRequests> {
  const board = boardHandlers(frameLoop, enginesFor);

  async function open(pattern: Pattern): Promise<void> {
    const isFirst = !frameLoop.world;
    const isSmall = populationOf(pattern.cells) <= MOST_STILL_CELLS;
    frameLoop.show(isFirst && isSmall ? new StillWorld(pattern) : await runningWorld(pattern));
  }

  async function giveEngine(): Promise<void> {
    if (!(frameLoop.world instanceof StillWorld)) return;
    frameLoop.carryOnWith(await runningWorld(frameLoop.world.pattern()));
  }

  const isFromAfar = (viewport: Viewport): boolean =>
    Boolean(regionFor(viewport, frameLoop.world.topology)?.level);

  return {
    ...board,
    open,
    async openGiven(given, screen) {
      const { pattern, ...opened } =
        'fragment' in given
          ? await (await import('./links.ts')).readLink(given, screen)
          : await readGiven(given);
      await open(pattern);
      return opened;
    },
    async apply(command) {
      await giveEngine();
      await board.apply(command);
    },
    async follow(request, seen) {
      await giveEngine();
      return board.follow(request, seen);
    },
    async setViewport(viewport) {
      if (isFromAfar(viewport)) await giveEngine();
      frameLoop.look(viewport);
    },
    startAgain: async () =>
      (await import('./running.ts')).startAgain(frameLoop.world as LocalWorld),
    writeLink: async (view) =>
      (await import('./links.ts')).writeLink(frameLoop.world.pattern(), view),
  };
}
