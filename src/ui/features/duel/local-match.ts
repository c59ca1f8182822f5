import { computed, signal, type Signal } from '@preact/signals-core';
import { SIDES } from '../../../duel/board.ts';
import { LEVELS } from '../../../duel/computer.ts';
import { positionOf, resultOf, sideToMove, withMove, type Move } from '../../../duel/game.ts';
import { CancelledError, WorkerBridge } from '../../../rpc/worker-bridge.ts';
import type { StoredDuel } from '../../../storage/duel-format.ts';
import type { DuelRequests } from '../../../worker/duel/protocol.ts';
import { formatFailure } from '../../../client/failure.ts';
import { SITE } from '../rooms/server.ts';
import type { Match, MatchState } from './match.ts';
import { nextDuel, savedDuel, saveDuel, type Opponent } from './saved-duels.ts';
import { LEVEL_NAMES } from './wording.ts';

function createWorker(): Worker {
  return new Worker(new URL('../../../worker/duel/main.ts', import.meta.url), { type: 'module' });
}

/** An address may name anything. */
export function opponentNamed(name: string): Opponent {
  return name === 'friend' ? name : (LEVELS.find((level) => level === name) ?? 'easy');
}

function stateAgainst(opponent: Opponent, { game, round }: StoredDuel): MatchState {
  const first = sideToMove({ generation: round });
  const [one, other] = opponent === 'friend' ? ['Player 1', 'Player 2'] : ['You', 'Computer'];
  return {
    game,
    round,
    mySides: opponent === 'friend' ? SIDES : [first],
    names: SIDES.map((side) => (side === first ? one : other)),
    wantRematch: [],
    hasFreeSeat: false,
    remark: opponent === 'friend' ? undefined : LEVEL_NAMES[opponent],
  };
}

/** A duel on this device. Each move is stored as it is made, and other tabs follow it. */
export class LocalMatch implements Match {
  readonly state = computed(() => stateAgainst(this.opponent, this.duel.value));
  readonly problem = signal('');
  readonly link: string;
  private readonly duel: Signal<StoredDuel>;
  private readonly computer = new WorkerBridge<DuelRequests>(createWorker, 'its code');

  constructor(private readonly opponent: Opponent) {
    this.link = `${SITE}?duel=${opponent}`;
    const saved = savedDuel(opponent);
    this.duel = signal(saved ?? nextDuel());
    if (!saved) saveDuel(opponent, this.duel.value);
    addEventListener('storage', this.followOtherTab);
    void this.letComputerMove();
  }

  async move(move: Move): Promise<void> {
    const { game, round } = this.duel.value;
    this.keep({ game: withMove(game, move), round });
  }

  async rematch(): Promise<void> {
    this.keep(nextDuel(this.duel.value));
  }

  close(): void {
    removeEventListener('storage', this.followOtherTab);
    this.computer.stop();
  }

  private keep(duel: StoredDuel): void {
    saveDuel(this.opponent, duel);
    this.show(duel);
  }

  private show(duel: StoredDuel): void {
    this.duel.value = duel;
    this.problem.value = '';
    if (this.computer.busy) this.computer.stop();
    void this.letComputerMove();
  }

  private readonly followOtherTab = (): void => {
    const saved = savedDuel(this.opponent);
    if (saved && JSON.stringify(saved) !== JSON.stringify(this.duel.value)) this.show(saved);
  };

  private async letComputerMove(): Promise<void> {
    const { opponent, computer } = this;
    const { game, mySides } = this.state.value;
    const position = positionOf(game);
    if (opponent === 'friend' || resultOf(position) || mySides.includes(sideToMove(position))) {
      return;
    }
    if (!computer.running) computer.spawn();
    try {
      await this.move(await computer.call('chooseMove', position, opponent));
    } catch (error) {
      if (error instanceof CancelledError) return;
      this.problem.value = `${formatFailure('The computer could not move', error)} Open the game again.`;
    }
  }
}
