import { html } from 'lit';
import { isGone, type RoomStatus } from '../../../rooms/room-status.ts';
import type { WorldStatus } from '../../../world/world.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import type { DockButton } from '../../shared/feature.ts';
import './badge.ts';
import './room-bar.ts';
import { currentRoom, type RoomSlots } from './state.ts';

export function slotsInRoom(app: ModeContext): RoomSlots {
  return {
    badge: () =>
      currentRoom.value &&
      html`<petri-room-badge .app=${app} .room=${currentRoom.value}></petri-room-badge>`,
    panel: () =>
      currentRoom.value && {
        height: 'short',
        content: html`<petri-room-bar .app=${app}></petri-room-bar>`,
      },
    dockButton: () => currentRoom.value && draftButton(currentRoom.value.draft),
    hint: (world) => currentRoom.value && hintIn(currentRoom.value, world),
  };
}

/** A draft that has cells is ended from the room's bar, which says how. */
function draftButton(cells: number | undefined): DockButton {
  const caption = cells ? 'Drafting' : 'Draft';
  return {
    action: 'draft',
    icon: 'draft',
    caption,
    pressed: cells !== undefined,
    disabled: Boolean(cells),
  };
}

function hintIn(room: RoomStatus, world: WorldStatus): string {
  const { connection, draft } = room;
  if (isGone(room)) return 'This room was deleted, or has expired';
  if (connection.state === 'closed') return `Disconnected: ${connection.reason}`;
  if (connection.state === 'lost') return 'Reconnecting; your edits are kept';
  if (draft === 0) return 'Compose a shape. Only you see it until you release it.';
  if (draft || world.population > 0n || room.onlyWatches) return '';
  return world.running ? 'A lone cell dies. Drop a pattern, or Draft a shape.' : 'Tap some cells';
}
