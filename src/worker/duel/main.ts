// A worker of its own, so that the computer's thinking holds up neither the page nor the board.

import { seededRandom } from '../../core/cells/soup.ts';
import { chooseMove } from '../../duel/computer.ts';
import { serveRequests, type Handlers } from '../../rpc/serve.ts';
import { causeOf } from '../problems.ts';
import type { DuelRequests } from './protocol.ts';

const LONGEST_THOUGHT_MS = 900;

const handlers: Handlers<DuelRequests> = {
  chooseMove(position, level) {
    const deadline = performance.now() + LONGEST_THOUGHT_MS;
    // Seeded by the position, so that two tabs with one game make the same move.
    const seed = position.board.reduce((sum, row) => Math.imul(sum, 31) + row, position.generation);
    return chooseMove(position, level, seededRandom(seed), () => performance.now() > deadline);
  },
};

serveRequests<DuelRequests>(self, handlers, { causeOf });
