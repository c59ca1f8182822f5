import { html } from 'lit';
import { isGone, type RoomStatus } from '../../../rooms/room-status.ts';
import type { WorldStatus } from '../../../world/world.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import type { DockButton, Feature } from '../../shared/feature.ts';
import { keysIn } from '../../shared/web-storage.ts';
import { applyInRoom } from './commands.ts';
import { UNSENT_EDITS } from './keys.ts';
import { openRoomLink } from './open-room-link.ts';
import { currentRoom, trackRoom } from './state.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    rooms: { sheets: 'together' | 'newRoom' | 'room' | 'runRoom'; actions: 'draft' };
  }
}

/** Shared boards on a server. */
export function roomsFeature(app: ModeContext): Feature<'rooms'> {
  const { sheet } = app;
  trackRoom(app.board);
  return {
    sheets: {
      together: {
        title: 'Play together',
        linkable: true,
        load: () => import('./together-sheet.ts'),
      },
      newRoom: { title: 'Make a room', shape: 'form', load: () => import('./new-room-sheet.ts') },
      room: { title: 'This room', shape: 'form', load: () => import('./room-sheet.ts') },
      runRoom: { title: 'Run the room', shape: 'form', load: () => import('./run-room-sheet.ts') },
    },
    actions: {
      draft: {
        order: 120,
        label: 'Draft, or release it',
        keys: ['Shift+d'],
        needs: 'draft',
        run: () =>
          applyInRoom(app, { type: currentRoom.value?.draft === undefined ? 'draft' : 'release' }),
      },
    },
    menu: ({ storedOn }) => ({
      explore: [{ icon: 'together', label: 'Play together', run: () => sheet.open('together') }],
      world: [
        storedOn === 'server' && {
          icon: 'together',
          label: 'This room',
          detail: 'Invite or leave',
          run: () => sheet.open('room'),
        },
      ],
    }),
    // These two elements are defined by the code that enters a room.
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
    start() {
      // An owner's link to the room that is open differs only in its fragment, and loads no page.
      addEventListener(
        'hashchange',
        () => location.hash.startsWith('#owner=') && openRoomLink(app),
      );
      openRoomLink(app);
      sendEditsOfLastRun(app);
    },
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

function sendEditsOfLastRun(app: ModeContext): void {
  if (!keysIn('localStorage').some((key) => key.startsWith(UNSENT_EDITS))) return;
  void app.notices.attempt('Could not send your edits to their room', async () =>
    (await import('./send-stored-edits.ts')).sendInBackground(app),
  );
}
