import { WebSocket } from 'ws';
import { printable } from '../../../core/printable.ts';
import { positionOf, scoreOf } from '../../../duel/game.ts';
import { boundsOfBoard, sampleBoard } from '../../../engines/colour/sample.ts';
import { socketUrlOf, parseRoomAddress } from '../../../rooms/address.ts';
import { nearestRoomSpeed } from '../../../rooms/limits.ts';
import type { Control } from '../../../rooms/log-entries.ts';
import { RoomClient } from '../../../rooms/room-client.ts';
import type { Room } from '../../../rooms/room.ts';
import { boxOfBoard } from '../../../rooms/spans.ts';
import { EXIT, CliError } from '../../io/cli-error.ts';
import type { SimulationState, Simulation } from './simulation.ts';

/** A shared room. Its keys work the room's own controls, for everyone in it. */
export class RoomSimulation implements Simulation {
  private unsubscribe?: () => void;

  static async join(link: string): Promise<RoomSimulation> {
    const url = socketUrlOf(parseRoomAddress(link));
    const roomClient = new RoomClient(() => new WebSocket(url));
    await roomClient.joined().catch((error: Error) => {
      throw new CliError(EXIT.unavailable, error.message, link);
    });
    return new RoomSimulation(roomClient);
  }

  private constructor(private readonly roomClient: RoomClient) {}

  get state(): SimulationState {
    const { rule, topology, generation, board } = this.room;
    return {
      rule,
      topology,
      generation: BigInt(generation),
      population: () => BigInt(board.population()),
      bounds: () => boundsOfBoard(board, boxOfBoard(board)),
      sample: (region) => sampleBoard(board, boxOfBoard(board), region),
    };
  }

  get status(): string {
    const { connection, roster } = this.roomClient;
    const { running, speed, locked, name, duel } = this.room;
    if (connection.state !== 'connected') return 'reconnecting';
    if (duel) return `${printable(name)}  ${scoreOf(positionOf(duel.game)).join(' to ')}`;
    const pace = running ? `${speed}/s` : 'paused';
    return `${pace}${locked ? ' (locked)' : ''}  ${printable(name)}  ${roster.count} playing`;
  }

  start(changed: () => void, failed: (error: unknown) => void): void {
    this.unsubscribe = this.roomClient.updates.subscribe(() => {
      const { connection } = this.roomClient;
      if (connection.state === 'closed') failed(new CliError(EXIT.unavailable, connection.reason));
      else changed();
    });
    changed();
  }

  stop(): void {
    this.unsubscribe?.();
    this.roomClient.leave();
  }

  togglePause(): void {
    this.send({ type: this.room.running ? 'stop' : 'start' });
  }

  step(): void {
    if (this.room.running) this.send({ type: 'stop' });
    this.send({ type: 'next' });
  }

  scaleSpeed(factor: number): void {
    this.send({ type: 'speed', speed: nearestRoomSpeed(this.room.speed * factor) });
  }

  private get room(): Room {
    return this.roomClient.room!;
  }

  /** A key that is held down must not pile up actions for a server that is slow or away. */
  private send(control: Control): void {
    if (this.roomClient.unconfirmed.length < 2) this.roomClient.act(control);
  }
}
