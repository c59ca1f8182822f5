// A page with a board in each of its sections, and nothing of the app.

import { signal } from '@preact/signals-core';
import { createBoardBridge } from '../../../src/client/board-bridge.ts';
import { BoardClient } from '../../../src/client/board-client.ts';
import { BoardView } from '../../../src/client/board-view.ts';
import { runBoard } from '../../../src/client/run-board.ts';
import { readPattern } from '../../../src/formats/read.ts';

const BLINKER = 'x = 3, y = 1\n3o!';

for (const section of document.querySelectorAll('section')) {
  const client = new BoardClient(createBoardBridge(), {
    theme: signal('light'),
    attempt: (_failure, task) => task().then(() => true),
  });
  const lifetime = new AbortController();
  section.append(Object.assign(new BoardView(), { client, lifetime }));
  void client.loadInput();
  void runBoard(client, {
    async openWorld() {
      await client.bridge.call('open', readPattern(BLINKER).pattern);
      return {};
    },
    onFailure: (cause) => reportError(new Error(cause)),
    signal: lifetime.signal,
  });
}
