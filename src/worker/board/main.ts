// The worker of a board alone, with no saves, rooms or sharing.

import { CanvasPainter } from '../../render/canvas/canvas-painter.ts';
import { emitFrom, serveRequests } from '../../rpc/serve.ts';
import { FrameLoop } from '../frame-loop.ts';
import { browserEngines } from '../kernels.ts';
import { causeOf } from '../problems.ts';
import { boardHandlers, isTrap } from './handlers.ts';
import type { BoardEvents, BoardRequests } from './protocol.ts';

const frameLoop = new FrameLoop(new CanvasPainter(), emitFrom<BoardEvents>(self));

serveRequests<BoardRequests>(self, boardHandlers(frameLoop, browserEngines()), {
  causeOf,
  isFatal: isTrap,
});
