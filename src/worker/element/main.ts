// The worker of `<petri-life>`. It runs any number of boards, which share its code and its kernels.

import { fitsTiles } from '../../engines/engines.ts';
import { CanvasPainter } from '../../render/canvas/canvas-painter.ts';
import { emitFrom, serveRequests, type Handlers } from '../../rpc/serve.ts';
import { LocalWorld } from '../../world/local-world.ts';
import { boardHandlers, isTrap } from '../board/handlers.ts';
import type { BoardEvents } from '../board/protocol.ts';
import { readGiven } from '../board/read-given.ts';
import { FrameLoop } from '../frame-loop.ts';
import { browserEngines } from '../kernels.ts';
import { causeOf } from '../problems.ts';
import type { ElementRequests, Opened, ToPool } from './protocol.ts';

const enginesFor = browserEngines();
const painter = new CanvasPainter();
const closers = new Map<number, () => void>();

function handlersOf(frameLoop: FrameLoop): Handlers<ElementRequests> {
  return {
    ...boardHandlers(frameLoop, enginesFor),
    async openGiven(given, screen): Promise<Opened> {
      const { pattern, ...opened } =
        'fragment' in given
          ? await (await import('./links.ts')).readLink(given, screen)
          : await readGiven(given);
      const createEngine = await enginesFor([pattern.rule], { hashLife: !fitsTiles(pattern) });
      frameLoop.show(new LocalWorld(pattern, createEngine));
      return opened;
    },
    writeLink: async (view) =>
      (await import('./links.ts')).writeLink(frameLoop.world.pattern(), view),
  };
}

/** @returns what ends it. */
function serveBoard(port: MessagePort): () => void {
  const scope = Object.assign(port, { reportError: (error: unknown) => reportError(error) });
  const frameLoop = new FrameLoop(painter, emitFrom<BoardEvents>(scope));
  serveRequests<ElementRequests>(scope, handlersOf(frameLoop), { causeOf, isFatal: isTrap });
  port.start();
  return () => (frameLoop.close(), port.close());
}

self.addEventListener('message', ({ data }: MessageEvent<ToPool>) => {
  if ('open' in data) return void closers.set(data.open, serveBoard(data.port));
  closers.get(data.close)?.();
  closers.delete(data.close);
});
