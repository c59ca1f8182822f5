import { WebSocket } from 'ws';
import { printable } from '../../core/printable.ts';
import { boundsOfBoard, sampleBoard } from '../../engines/colour/sample.ts';
import { parseRoomAddress, socketUrlOf } from '../../rooms/address.ts';
import type { Control } from '../../rooms/entries.ts';
import { nearestRoomSpeed } from '../../rooms/limits.ts';
import type { Room } from '../../rooms/room.ts';
import { boxOfBoard } from '../../rooms/spans.ts';
import { Visit } from '../../rooms/visit.ts';
import { EXIT, Failure } from '../failure.ts';
import type { Scene, Show } from './show.ts';

/** A shared room. Its keys work the room's own controls, for everyone in it. */
export class RoomShow implements Show {
  private unsubscribe?: () => void;

  static async join(link: string): Promise<RoomShow> {
    const url = socketUrlOf(parseRoomAddress(link));
    const visit = new Visit(() => new WebSocket(url));
    await visit.arrival().catch((error: Error) => {
      throw new Failure(EXIT.unavailable, error.message, link);
    });
    return new RoomShow(visit);
  }

  private constructor(private readonly visit: Visit) {}

  get scene(): Scene {
    const { rule, topology, generation, board } = this.room;
    return {
      rule,
      topology,
      generation: BigInt(generation),
      population: () => BigInt(board.population()),
      bounds: () => boundsOfBoard(board, boxOfBoard(board)),
      sample: (window) => sampleBoard(board, boxOfBoard(board), window),
    };
  }

  get status(): string {
    const { connection, roster } = this.visit;
    const { running, speed, locked, name } = this.room;
    if (connection.state !== 'connected') return 'reconnecting';
    const pace = running ? `${speed}/s` : 'paused';
    return `${pace}${locked ? ' (locked)' : ''}  ${printable(name)}  ${roster.count} playing`;
  }

  start(changed: () => void, failed: (error: unknown) => void): void {
    this.unsubscribe = this.visit.news.subscribe(() => {
      const { connection } = this.visit;
      if (connection.state === 'closed') failed(new Failure(EXIT.unavailable, connection.reason));
      else changed();
    });
    changed();
  }

  stop(): void {
    this.unsubscribe?.();
    this.visit.leave();
  }

  togglePause(): void {
    this.ask({ type: this.room.running ? 'stop' : 'start' });
  }

  step(): void {
    if (this.room.running) this.ask({ type: 'stop' });
    this.ask({ type: 'next' });
  }

  scaleSpeed(factor: number): void {
    this.ask({ type: 'speed', speed: nearestRoomSpeed(this.room.speed * factor) });
  }

  private get room(): Room {
    return this.visit.room!;
  }

  /** A key that is held down must not pile up actions for a server that is slow or away. */
  private ask(control: Control): void {
    if (this.visit.unconfirmed.length < 2) this.visit.act(control);
  }
}
