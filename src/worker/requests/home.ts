import { welcomePattern } from '../../world/welcome.ts';
import type { Home } from '../home.ts';
import type { Emit } from '../protocol.ts';
import type { Handlers, HomeRequests } from './requests.ts';

export function homeHandlers(home: Home, emit: Emit): Handlers<HomeRequests> {
  return {
    async start(id, journals) {
      const { spent, own } =
        Object.keys(journals).length > 0
          ? await (await import('../recovery.ts')).recover(home, journals, id, emit)
          : { spent: [] };
      if (own) home.turnTo(own.open);
      const { view } = own ?? (await home.resume(id, welcomePattern()));
      home.show();
      return { view, spent };
    },
    open: (pattern) => home.open(pattern),
    async read(source, fileName) {
      const { readPattern } = await import('../../formats/read.ts');
      const input =
        typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer());
      const { pattern, warnings } = readPattern(input, { fileName });
      await home.open({ ...pattern, name: pattern.name ?? fileName?.replace(/(\.\w+){1,2}$/, '') });
      return { warnings };
    },
    save: () => home.save(),
  };
}
