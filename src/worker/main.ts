// The app's worker: a board, with saves, rooms and sharing around it.

import { CanvasPainter } from '../render/canvas/canvas-painter.ts';
import { emitFrom, serveRequests, type Handlers } from '../rpc/serve.ts';
import { boardHandlers, isTrap } from './board/handlers.ts';
import { FrameLoop } from './frame-loop.ts';
import { browserEngines } from './kernels.ts';
import { causeOf } from './problems.ts';
import type { AppEvents } from './protocol.ts';
import { inspectionHandlers } from './requests/inspection.ts';
import type { AppRequests } from './requests/requests.ts';
import { roomHandlers } from './requests/room.ts';
import { savedWorldsHandlers } from './requests/saved-worlds.ts';
import { sessionHandlers } from './requests/session.ts';
import { shareHandlers } from './requests/share.ts';
import { wonderHandlers } from './requests/wonders.ts';
import { WorldSession } from './world-session.ts';

const emit = emitFrom<AppEvents>(self);
const enginesFor = browserEngines();
const frameLoop = new FrameLoop(new CanvasPainter(), emitFrom(self));
const session = new WorldSession(frameLoop, enginesFor, emit);

const handlers: Handlers<AppRequests> = {
  ...boardHandlers(frameLoop, enginesFor),
  ...sessionHandlers(session, frameLoop, emit),
  ...inspectionHandlers(frameLoop, enginesFor),
  ...savedWorldsHandlers(session),
  ...shareHandlers(session, frameLoop),
  ...wonderHandlers(session),
  ...roomHandlers(session, frameLoop, emit),
};

serveRequests<AppRequests>(self, handlers, {
  causeOf,
  isFatal: isTrap,
  // The board must not stand still while these wait for the disk or the network, or write a vast world.
  // prettier-ignore
  background: [
    'save', 'listWorlds', 'thumbnail', 'exportWorlds', 'joinRoom',
    'write', 'writeFile', 'writeFileToShare', 'writeLink', 'writeShortRle', 'beginPicture',
  ],
});
