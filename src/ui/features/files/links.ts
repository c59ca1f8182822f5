// Petri's links, wherever they stand in a message.

import { isHandLink } from './is-hand-link.ts';

const WORLD_LINK = /#world=(?:\d+\.[\w-]*|(?<=https?:\S{1,2000})\S*)/g;
const ROOM_LINK =
  /\bhttps?:\/\/[^\s<>"'[\]?#]*(?:\[[\da-f:]+\][^\s<>"'[\]?#]*)?\?(?:[^\s<>"#]*&)?room=[\w-]+(?:&[^\s<>"#\]]*)?(?:#owner=[\w-]+)?/gi;

/** A link in the comment of a pattern file says where the pattern came from, and is not followed. */
const COMMENT = /^[ \t>]*(?:#[CcDNO]\s|!).*$/gm;

export interface Links {
  /** The fragment of each link to a world. It holds the world, whichever site the link names. */
  readonly worlds: readonly string[];
  /** The first link to a room. */
  readonly room?: string;
}

/** Only as a whole message: other sites' addresses have such words too. */
export function handLinkIn(text: string): string | undefined {
  const link = text.trim();
  return /^https?:\/\/\S+$/.test(link) && isHandLink(link) ? link : undefined;
}

export function linksIn(text: string): Links {
  if (!text.includes('#world=') && !text.includes('room=')) return { worlds: [] };
  const message = text.replace(COMMENT, '');
  return {
    worlds: [...new Set(message.match(WORLD_LINK))],
    room: message.match(ROOM_LINK)?.find((link) => URL.canParse(link)),
  };
}
