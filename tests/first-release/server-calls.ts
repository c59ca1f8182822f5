// What a script and the first release's app say to a server. Nothing here may follow today's source.

import { once } from 'node:events';
import { WebSocket } from 'ws';

export const HELLO = {
  type: 'hello',
  version: 1,
  client: '1-2-3-4',
  player: { name: 'Red', colour: '#ff0000' },
};

const ROOM = { name: 'Pond', size: 6, wrap: true, speed: 2, rule: 'b36s23', running: false };
const BLINKER = { live: [[1, 2, 3]], color: '#0000FF' };
const OWNER = { authorization: 'Bearer TOKEN' };
const ONCE = { 'idempotency-key': 'once' };

/** Each is a method and a path, a body, and headers. ID and TOKEN are those of the room. */
const CALLS = [
  ['GET /healthz'],
  ['GET /api'],
  ['GET /api/rooms/ID'],
  ['POST /api/rooms/ID/reverse', { x: 5, y: 5, color: '#00AA00' }, ONCE],
  ['POST /api/rooms/ID/reverse', { x: 5, y: 5, color: '#00AA00' }, ONCE],
  ['POST /api/rooms/ID/reverse', { x: 4, y: 5, color: '#00AA00' }, ONCE],
  ['POST /api/rooms/ID/next'],
  ['GET /api/rooms/ID/cells'],
  ['GET /api/rooms/ID/cells', undefined, { accept: 'text/plain' }],
  ['POST /api/rooms/ID/speed', { speed: 1 }],
  ['POST /api/rooms/ID/lock'],
  ['POST /api/rooms/ID/lock', undefined, OWNER],
  ['POST /api/rooms/ID/start'],
  ['POST /api/rooms/ID/unlock', undefined, OWNER],
  ['POST /api/rooms/ID/stop'],
  ['POST /api/rooms/ID/speed', { speed: 16 }],
  ['POST /api/rooms/ID/reverse', { x: 6, y: 0 }],
  ['POST /api/rooms/ID/reverse', { x: 0, y: 0, color: 'red' }],
  ['POST /api/rooms/ID/reverse', { x: 0 }],
  ['POST /api/rooms/ID/reverse', '{'],
  ['POST /api/rooms/ID/patterns', { name: 'nothing' }],
  ['POST /api/rooms/ID/patterns', { name: 'pulsar' }],
  ['POST /api/rooms/ID/next', undefined, { origin: 'http://elsewhere.test' }],
  ['POST /api/rooms', { rule: 'B0/S8' }],
  ['POST /api/rooms', { sizes: 5 }],
  ['GET /api/rooms/gone'],
];

const ACTIONS = [
  { type: 'paint', live: [[3, 2, 1]], dead: [[2, 1, 1]] },
  { type: 'next' },
  { type: 'speed', speed: 15 },
  { type: 'stop' },
  { type: 'reset' },
];

/** Each is a socket, and a message that ends it. */
const REFUSED = [
  ['ID/play', { ...HELLO, version: 0 }],
  ['ID/play', { type: 'act', counter: 1, action: { type: 'next' } }],
  ['ID/play', { type: 'shout' }],
  ['ID/feed', HELLO],
  ['gone/play', HELLO],
];

/** Gives a list of what was asked and what was answered. */
export async function converse(site, calls = CALLS) {
  const made = await call(site, 'POST /api/rooms', { ...ROOM, ...BLINKER });
  const { id, token } = made.body;
  const filled = (json) =>
    JSON.parse(JSON.stringify(json).replace('/ID', `/${id}`).replace('TOKEN', token));

  const transcript = [{ asked: 'POST /api/rooms', ...made }];
  for (const asked of calls) transcript.push({ asked, ...(await call(site, ...filled(asked))) });
  transcript.push(...(await play(site, id, token)));
  for (const [path, message] of REFUSED) {
    const socket = await connect(site, path.replace('ID', id));
    socket.say(message);
    transcript.push({ asked: [path, message], closed: await socket.closed });
  }
  return JSON.parse(JSON.stringify(transcript).replaceAll(id, 'ID').replaceAll(token, 'TOKEN'));
}

async function call(site, route, json, headers) {
  const [method, path] = route.split(' ');
  const body = typeof json === 'string' ? json : json && JSON.stringify(json);
  const response = await fetch(new URL(path, site), { method, headers, body });
  const type = response.headers.get('content-type');
  const answer = await (type?.includes('json') ? response.json() : response.text());
  const location = response.headers.get('location') ?? undefined;
  return { status: response.status, type, location, body: answer };
}

async function play(site, id, token) {
  const [feed, app] = [await connect(site, `${id}/feed`), await connect(site, `${id}/play`)];
  const hello = { ...HELLO, token };
  app.say(hello);
  const greeting = [await app.next('welcome'), await app.next('snapshot')];
  let roster = await app.next('roster');
  while (roster.count === 0) roster = await app.next('roster');
  const transcript = [
    { asked: 'feed', heard: [await feed.next('snapshot')] },
    { asked: hello, heard: [...greeting, roster] },
  ];
  for (const [at, action] of ACTIONS.entries()) {
    const asked = { type: 'act', counter: at + 1, action };
    app.say(asked);
    const heard = [await app.next('done'), await app.next('batch')];
    if (['paint', 'next'].includes(action.type)) heard.push(await feed.next('changes'));
    transcript.push({ asked, heard });
  }
  for (const each of [feed, app]) each.hangUp();
  return transcript;
}

/** `next` gives the oldest message of a type that it has not given yet. */
export async function connect(site, path) {
  const socket = new WebSocket(`${site}api/rooms/${path}`);
  const unread = [];
  socket.on('message', (data) => unread.push(JSON.parse(data)));
  const closed = once(socket, 'close').then(([code, reason]) => `${code} ${reason}`);
  await once(socket, 'open');
  async function next(type) {
    for (;;) {
      const at = unread.findIndex((message) => (message.type ?? 'batch') === type);
      if (at >= 0) return unread.splice(at, 1)[0];
      const news = await Promise.race([once(socket, 'message'), closed]);
      if (typeof news === 'string') throw new Error(`closed before a ${type}: ${news}`);
    }
  }
  const say = (message) => socket.send(JSON.stringify(message));
  return { closed, next, say, hangUp: () => socket.close() };
}
