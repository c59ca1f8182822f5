import type { Handlers } from '../../rpc/serve.ts';
import type { WonderSession } from '../wonder-session.ts';
import type { WorldSession } from '../world-session.ts';
import type { WonderRequests } from './requests.ts';

export function wonderHandlers(session: WorldSession): Handlers<WonderRequests> {
  let wonders: WonderSession;
  return {
    async openWonder(id, generation) {
      wonders ??= new (await import('../wonder-session.ts')).WonderSession(session);
      await wonders.open(id, generation);
    },
    closeWonder: () => wonders?.close(),
    keepWonder: () => wonders.keep(),
    readCircuit: () => wonders.read(),
    flipInput: (index) => wonders.flip(index),
    wonderPicture: async (id, theme) =>
      (await import('../wonder-picture.ts')).paintWonder(id, theme, session.enginesFor),
  };
}
