import { browserKeyIn } from '../../rooms/player.ts';
import { digestOf } from '../secrets.ts';
import type { Author } from '../stores/records.ts';

interface Credentials {
  readonly address: string;
  readonly isOwner: boolean;
  readonly colour?: string;
  /** From a socket's hello. */
  readonly client?: string;
}

/** 96 bits. */
const ID_LENGTH = 16;

/** The id is shown to others, so it differs from room to room and gives away no secret. */
export function authorIn(room: string, { address, isOwner, colour, client }: Credentials): Author {
  const key = client && browserKeyIn(client);
  const id = digestOf(`${room} ${key ? `key ${key}` : `address ${address}`}`).slice(0, ID_LENGTH);
  return {
    id,
    ...(colour && { colour }),
    ...(key && { keyed: true }),
    ...(isOwner && { owner: true }),
  };
}
