// The calls that only a room's owner may make.

import type { Infer } from '../../core/schema.ts';
import { printable } from '../../core/printable.ts';
import {
  CHECKPOINT_BODY,
  NEW_CHECKPOINT_BODY,
  PLAYER_BODY,
  RATION_BODY,
  WATCH_ONLY_BODY,
} from '../../rooms/api-schemas.ts';
import type { ListedPlayer } from '../../rooms/player.ts';
import { randomRoomId } from '../secrets.ts';
import { withBody, type Action } from './action.ts';

export const OWNER_ACTIONS: Record<string, Action> = {
  'watch-only': withBody({
    summary: 'Let guests only watch, or let them play again',
    body: WATCH_ONLY_BODY,
    resolve: ({ watchOnly }) => ({ entry: { type: 'watchOnly', watchOnly } }),
  }),
  ration: withBody({
    summary: 'In a room of majority colours, give each player so many cells afresh',
    body: RATION_BODY,
    resolve: ({ cells }) => ({ entry: { type: 'ration', cells } }),
  }),
  'send-away': withBody({
    summary: "Close a player's sockets, and refuse them from now on",
    body: PLAYER_BODY,
    resolve: (body) => ({ entry: { type: 'sendAway', player: playerOf(body) } }),
  }),
  readmit: withBody({
    summary: 'Let a player who was sent away come back',
    body: PLAYER_BODY,
    resolve: (body) => ({ entry: { type: 'readmit', player: playerOf(body) } }),
  }),
  checkpoints: withBody({
    summary: 'Keep the board as a checkpoint',
    body: NEW_CHECKPOINT_BODY,
    resolve({ name = 'Checkpoint' }) {
      const id = randomRoomId();
      return { entry: { type: 'checkpoint', id, name: printable(name) }, checkpoint: id };
    },
  }),
  restore: withBody({
    summary: 'Put the board back to a checkpoint, and stop',
    body: CHECKPOINT_BODY,
    resolve: ({ checkpoint }) => ({ entry: { type: 'restore', id: checkpoint } }),
  }),
  'delete-checkpoint': withBody({
    summary: 'Delete a checkpoint',
    body: CHECKPOINT_BODY,
    resolve: ({ checkpoint }) => ({ entry: { type: 'deleteCheckpoint', id: checkpoint } }),
  }),
};

function playerOf({ id, color, name = color }: Infer<typeof PLAYER_BODY>): ListedPlayer {
  return { id, name: printable(name), colour: color.toLowerCase() };
}
