// The worker of `<petri-life>`. It runs any number of boards, which share its code and its kernels.

import { CanvasPainter } from '../../render/canvas/canvas-painter.ts';
import { emitFrom, serveRequests } from '../../rpc/serve.ts';
import { isTrap } from '../board/handlers.ts';
import type { BoardEvents } from '../board/protocol.ts';
import { FrameLoop } from '../frame-loop.ts';
import { causeOf } from '../problems.ts';
import { elementHandlers } from './handlers.ts';
import type { ElementRequests, ToPool } from './protocol.ts';

const painter = new CanvasPainter();
const closers = new Map<number, () => void>();

/** @returns what ends it. */
function serveBoard(port: MessagePort): () => void {
  const scope = Object.assign(port, { reportError: (error: unknown) => reportError(error) });
  const frameLoop = new FrameLoop(painter, emitFrom<BoardEvents>(scope));
  serveRequests<ElementRequests>(scope, elementHandlers(frameLoop), { causeOf, isFatal: isTrap });
  port.start();
  return () => (frameLoop.close(), port.close());
}

self.addEventListener('message', ({ data }: MessageEvent<ToPool>) => {
  if ('open' in data) return void closers.set(data.open, serveBoard(data.port));
  closers.get(data.close)?.();
  closers.delete(data.close);
});
