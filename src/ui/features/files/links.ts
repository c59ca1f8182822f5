// Petri's links, wherever they stand in a message.

const WORLD_LINK = /#world=(?:\d+\.[\w-]*|(?<=https?:\S{1,2000})\S*)/g;
/** Only as a whole message: other sites' addresses have such words too. */
const HAND_LINK = /^https?:\/\/\S*[?&#](?:rle|pattern)=\S+$/;
const ROOM_LINK =
  /\bhttps?:\/\/[^\s<>"'[\]?#]*(?:\[[\da-f:]+\][^\s<>"'[\]?#]*)?\?(?:[^\s<>"#]*&)?room=[\w-]+(?:&[^\s<>"#\]]*)?(?:#owner=[\w-]+)?/gi;

/** A link in the comment of a pattern file says where the pattern came from, and is not followed. */
const COMMENT = /^[ \t>]*(?:#[CcDNO]\s|!).*$/gm;

export interface Links {
  /**
   * The fragment of each link to a world. It holds the world, whichever site the link names.
   * One that was written by hand is given whole.
   */
  readonly worlds: readonly string[];
  /** The first link to a room. */
  readonly room?: string;
}

export function linksIn(text: string): Links {
  if (HAND_LINK.test(text.trim())) return { worlds: [text.trim()] };
  if (!text.includes('#world=') && !text.includes('room=')) return { worlds: [] };
  const message = text.replace(COMMENT, '');
  return {
    worlds: [...new Set(message.match(WORLD_LINK))],
    room: message.match(ROOM_LINK)?.find((link) => URL.canParse(link)),
  };
}
