/** The public room, which every server has. */
export const MAIN_ROOM = 'main';

export interface RoomAddress {
  /** Where the app is, ending in a slash. */
  readonly site: string;
  readonly id: string;
}

/** Reads a room's link, or an address of its API. The app's own address means the public room. */
export function parseRoomAddress(link: string): RoomAddress {
  const url = new URL(link.replace(/^ws/, 'http'));
  const [, path, id] = /^(.*?)\/?(?:api\/rooms\/([^/]+).*|index\.html)?$/.exec(url.pathname)!;
  return { site: `${url.origin}${path}/`, id: id ?? (url.searchParams.get('room') || MAIN_ROOM) };
}

/** What a player sends to a friend. It never holds a token. */
export function linkTo({ site, id }: RoomAddress): string {
  return `${site}?room=${encodeURIComponent(id)}`;
}

/** Makes whoever opens it an owner. A browser sends a fragment to no server, nor in `Referer`. */
export function ownerLinkTo(address: RoomAddress, token: string): string {
  return `${linkTo(address)}#${new URLSearchParams({ owner: token })}`;
}

/** The token in an owner's link. */
export function tokenIn(link: string): string | undefined {
  return new URLSearchParams(link.split('#')[1]).get('owner') || undefined;
}

/** It names the kinds of room that this reducer can follow. A client that does not is refused them. */
export function socketUrlOf({ site, id }: RoomAddress): string {
  const room = `${site.replace(/^http/, 'ws')}api/rooms/${encodeURIComponent(id)}`;
  return `${room}/play?knows=duel&knows=majority`;
}

/** Whether only this machine can reach a host. */
export function isLoopback(hostname: string): boolean {
  return /^((.+\.)?localhost|(::ffff:)?127(\.\d+){3}|\[?::1]?|0\.0\.0\.0)$/.test(hostname);
}
