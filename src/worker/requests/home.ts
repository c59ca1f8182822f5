import { welcomePattern } from '../../world/welcome.ts';
import type { Home } from '../home.ts';
import type { Handlers, HomeRequests } from './requests.ts';

export function homeHandlers(home: Home): Handlers<HomeRequests> {
  return {
    async start(id) {
      const opened = await home.resume(id, welcomePattern());
      home.show();
      return opened;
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
