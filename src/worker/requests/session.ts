import type { Handlers } from '../../rpc/serve.ts';
import { rulesOfChange } from '../../world/rules-used.ts';
import type { FrameLoop } from '../frame-loop.ts';
import { reportingCommands } from '../journalling.ts';
import type { AppEmit } from '../protocol.ts';
import type { WorldSession } from '../world-session.ts';
import type { SessionRequests } from './requests.ts';

export function sessionHandlers(
  session: WorldSession,
  frameLoop: FrameLoop,
  emit: AppEmit,
): Handlers<SessionRequests> {
  const applyAndReport = reportingCommands(session, frameLoop, emit);
  return {
    async start(id, journals) {
      const { spent, own } =
        Object.keys(journals).length > 0
          ? await (await import('../recovery.ts')).recover(session, journals, id, emit)
          : { spent: [] };
      const { view } = own ?? (await session.resume(id, { kept: false }));
      session.show();
      return { view, spent };
    },
    async startEmpty() {
      await session.beginEmpty({ kept: false });
      session.show();
    },
    open: (pattern) => session.open(pattern),
    tryOut: (pattern) => session.open(pattern, undefined, { kept: false }),
    async apply(command) {
      // A command whose engine does not load must fail in its turn, as the journal counts it.
      await Promise.allSettled([session.enginesFor(rulesOfChange(command))]);
      applyAndReport(command);
    },
    setViewport(viewport) {
      frameLoop.look(viewport);
      if (session.isShown) session.autosave.viewChanged(viewport.view);
    },
    async read(source, fileName) {
      const { readSource } = await import('../read-source.ts');
      return readSource(source, fileName, (pattern) => session.open(pattern));
    },
    readRules: async (...given) => (await import('../read-source.ts')).readRules(...given),
    async openBanner(text) {
      const { buildBanner } = await import('../../banner/banner.ts');
      await session.open(buildBanner(text, await session.enginesFor()));
    },
    openKaleidoscope: async () =>
      (await import('../kaleidoscope.ts')).openKaleidoscope(session, frameLoop),
    scatter: async (at, radius) => (await import('../kaleidoscope.ts')).scatter(at, radius),
    save: () => session.save(),
  };
}
