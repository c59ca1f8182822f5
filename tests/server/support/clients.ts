import { once } from 'node:events';
import { expect, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { socketUrlOf } from '../../../src/rooms/address.ts';
import { RoomClient } from '../../../src/rooms/room-client.ts';
import { WIRE_VERSION } from '../../../src/rooms/wire.ts';

export const RED = '#ff0000';
export const HELLO = {
  type: 'hello',
  version: WIRE_VERSION,
  client: 'secret',
  player: { name: 'Red', colour: RED },
};

export const dot = (x, y) => ({ type: 'paint', live: [[x, y, 1]], dead: [] });

/** Retries a check until it holds. The time is only a guard against hangs. */
export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

/** A server as a script sees it. Its `url` may be changed, as when a balancer picks another. */
export class Site {
  constructor(url) {
    this.url = url;
  }

  async call(method, path, body, headers = {}) {
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    const response = await fetch(`${this.url}api${path}`, { method, headers, body: text });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  post(room, action, body, headers) {
    return this.call('POST', `/rooms/${room}/${action}`, body, headers);
  }

  async board(room) {
    return (await this.call('GET', `/rooms/${room}/cells`)).body;
  }

  /** It is stopped, unless the settings say otherwise. */
  async newRoom(settings = {}) {
    const { status, body } = await this.call('POST', '/rooms', {
      size: 40,
      running: false,
      ...settings,
    });
    expect(status, body.message).toBe(201);
    return body;
  }

  /** The app's own client, with the sockets that it has used. */
  async roomClient(id, identity = { player: HELLO.player }) {
    const sockets = [];
    const dial = () =>
      sockets[sockets.push(new WebSocket(socketUrlOf({ site: this.url, id }))) - 1];
    const roomClient = new RoomClient(dial, identity);
    onTestFinished(() => roomClient.leave());
    await roomClient.joined();
    return Object.assign(roomClient, { sockets });
  }

  /** A bare socket, with all that it has heard. */
  async socket(room, kind, options) {
    const socket = new WebSocket(`${this.url}api/rooms/${room}/${kind}`, options);
    onTestFinished(() => socket.terminate());
    const heard = [];
    socket.on('message', (data) => heard.push(JSON.parse(data)));
    const closed = new Promise((resolve) =>
      socket.on('close', (code, reason) => resolve({ code, reason: String(reason) })),
    );
    await once(socket, 'open');
    const say = (message) =>
      socket.send(typeof message === 'string' ? message : JSON.stringify(message));
    return { socket, heard, closed, say };
  }
}

/** Waits until all have nothing unconfirmed and one checksum, and gives the room they agree on. */
export async function agreement(...visits) {
  await eventually(() => {
    const states = visits.map((roomClient) => [
      roomClient.connection.state,
      roomClient.unconfirmed,
      roomClient.room.checksum(),
    ]);
    expect(states).toEqual(visits.map(() => ['connected', [], visits[0].room.checksum()]));
  });
  return visits[0].room;
}
