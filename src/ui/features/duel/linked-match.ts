import { signal } from '@preact/signals-core';
import { otherSide, SIDES } from '../../../duel/board.ts';
import { withMove, type Move } from '../../../duel/game.ts';
import { socketUrlOf, linkTo } from '../../../rooms/address.ts';
import { RoomClient, type Connection } from '../../../rooms/room-client.ts';
import { seatOfSide, sideOfSeat, type RoomDuel } from '../../../rooms/room-duel.ts';
import type { StoredDuel, StoredSeat } from '../../../storage/duel-format.ts';
import { myPlayer } from '../rooms/identity.ts';
import { postToRoom, SITE } from '../rooms/server.ts';
import type { Match, MatchState } from './match.ts';
import { savedSeat, saveSeat } from './saved-duels.ts';
import { takeSeat } from './seats.ts';
import { SIDE_NAMES } from './wording.ts';

/** A duel in a room. It follows the room's log, and asks for changes as a bot does. */
export class LinkedMatch implements Match {
  readonly state = signal<MatchState | undefined>(undefined);
  readonly problem = signal('');
  readonly link: string;
  private readonly roomClient: RoomClient;
  /** My last move, from when the server accepts it until the log brings it. */
  private accepted?: StoredDuel;
  private lastSaved?: RoomDuel;
  private isClosed = false;

  constructor(readonly room: string) {
    const address = { site: SITE, id: room };
    const saved = savedSeat(room);
    this.link = linkTo(address);
    if (saved?.seen) this.state.value = stateOf({ ...saved.seen, seats: seatsIn(saved) }, saved);
    // The roster is of spectators: a player is known by their seat.
    const identity = saved?.seat === undefined ? { player: myPlayer() } : {};
    this.roomClient = new RoomClient(() => new WebSocket(socketUrlOf(address)), identity);
    this.roomClient.updates.subscribe(() => this.update());
    document.addEventListener('visibilitychange', this.reconnectIfShown);
  }

  async takeSeat(): Promise<void> {
    await takeSeat(this.room);
    if (this.isClosed) return;
    this.lastSaved = undefined;
    this.roomClient.reintroduce({});
  }

  async move(move: Move): Promise<void> {
    const { game, round } = this.state.value!;
    await this.post('moves', { ...move, generation: game.moves.length });
    this.accepted = { game: withMove(game, move), round };
    this.update();
  }

  async resign(): Promise<void> {
    await this.post('resign', {});
  }

  async rematch(): Promise<void> {
    await this.post('rematch', {});
  }

  close(): void {
    this.isClosed = true;
    document.removeEventListener('visibilitychange', this.reconnectIfShown);
    this.roomClient.leave();
  }

  /** A phone that has slept may hold a dead socket, and would show an old board for a minute. */
  private readonly reconnectIfShown = (): void => {
    if (!document.hidden) this.roomClient.reintroduce(this.roomClient.identity);
  };

  private post(action: string, body: object): Promise<unknown> {
    return postToRoom(this.room, action, body, savedSeat(this.room)?.token);
  }

  private update(): void {
    const { room, connection, roster } = this.roomClient;
    this.problem.value = problemWith(connection);
    const duel = room?.duel;
    if (!duel) return;
    const { accepted } = this;
    const isAhead =
      accepted?.round === duel.round && accepted.game.moves.length > duel.game.moves.length;
    if (!isAhead) this.accepted = undefined;
    const saved = savedSeat(this.room);
    this.state.value = {
      ...stateOf({ ...duel, ...this.accepted }, saved),
      remark: roster.count > 0 ? `${roster.count} watching` : undefined,
    };

    if (!saved || duel === this.lastSaved) return;
    this.lastSaved = duel;
    // A request may have got a seat, and not its answer. If this fails, it has not: keep watching.
    if (saved.seat === undefined) return void this.takeSeat().catch(() => {});
    const opponent = duel.seats[otherSide(saved.seat)]?.name;
    saveSeat({ ...saved, opponent, seen: { game: duel.game, round: duel.round } });
  }
}

interface SeenDuel extends StoredDuel {
  readonly seats: readonly { readonly name: string; readonly wantsRematch?: boolean }[];
}

/** Without a connection, all that is known of the seats is who took the other. */
function seatsIn({ opponent }: StoredSeat): SeenDuel['seats'] {
  return opponent === undefined ? [{ name: '' }] : [{ name: opponent }, { name: opponent }];
}

function stateOf(duel: SeenDuel, saved: StoredSeat | undefined): MatchState {
  const { game, round, seats } = duel;
  const mySides = saved?.seat === undefined ? [] : [sideOfSeat(duel, saved.seat)];
  const seated = SIDES.map((side) => seats[seatOfSide(duel, side)]);
  return {
    game,
    round,
    mySides,
    names: SIDES.map((side) => {
      if (mySides.includes(side)) return 'You';
      return seated[side] ? seated[side].name || SIDE_NAMES[side].many : 'Nobody yet';
    }),
    wantRematch: SIDES.filter((side) => seated[side]?.wantsRematch),
    hasFreeSeat: seats.length < 2,
  };
}

function problemWith(connection: Connection): string {
  if (connection.state === 'lost') return 'No connection. Trying again…';
  if (connection.state !== 'closed') return '';
  return connection.gone
    ? 'This duel was deleted, or has expired.'
    : `Disconnected: ${connection.reason}.`;
}
