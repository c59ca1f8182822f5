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
      const { choicesIn, namedAfter } = await import('../../formats/choices.ts');
      const input =
        typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer());
      const choices = namedAfter(fileName, choicesIn(input, fileName));
      const [only] = choices;
      if (choices.length > 1 || !only?.pattern) return { warnings: [], choices };
      await home.open(only.pattern);
      return { warnings: only.warnings };
    },
    save: () => home.save(),
  };
}
