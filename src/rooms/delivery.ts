import { PetriError } from '../core/errors.ts';
import type { Paint } from './log-entries.ts';
import type { Socket } from './reconnecting-socket.ts';
import { RoomClient, UNANSWERED, type Backlog, type PlayerIdentity } from './room-client.ts';
import { countOffBoard } from './spans.ts';

interface DeliveryListeners {
  /** Comes before the backlog that lacks the edit. */
  returned(paint: Paint, reason: string): void;
  /** What is still unsent, whenever that may have changed. */
  remaining(backlog: Backlog): void;
}

export interface Delivery {
  /** How many edits the room has confirmed. */
  readonly confirmed: number;
  /** How many cells lay off a board that has shrunk. */
  readonly offBoard: number;
  /** Whether the room was deleted, or has expired. */
  readonly gone: boolean;
}

/**
 * Sends what an earlier client left, under that client's id, so that the server drops whatever it
 * has had already, from this tab or another. Rejects if it is worth trying again later.
 */
export function deliver(
  openSocket: () => Socket,
  identity: PlayerIdentity,
  backlog: Backlog,
  listeners: DeliveryListeners,
): Promise<Delivery> {
  const roomClient = new RoomClient(openSocket, identity, backlog);
  const taken = new Set(backlog.edits.map(({ paint }) => paint));
  const giveBack = (paint: Paint, reason: string): void => {
    taken.delete(paint);
    listeners.returned(paint, reason);
  };

  return new Promise((resolve, reject) => {
    roomClient.updates.subscribe(({ returned, refusal = UNANSWERED }) => {
      const { connection, room } = roomClient;
      let { edits } = roomClient.backlog;
      if (returned?.type === 'paint') giveBack(returned, refusal);
      if (connection.state === 'closed') {
        for (const { paint } of edits) giveBack(paint, connection.reason);
        edits = [];
      }
      listeners.remaining({ ...backlog, edits });
      if (edits.length > 0 && connection.state !== 'lost') return;

      roomClient.leave();
      if (connection.state === 'lost') return reject(new PetriError(connection.reason));
      const cells = [...taken].flatMap(({ live }) => live);
      resolve({
        confirmed: taken.size,
        offBoard: room ? countOffBoard(cells, room.board) : 0,
        gone: connection.state === 'closed' && connection.gone,
      });
    });
  });
}
