import type { ModeContext } from '../../shared/contexts.ts';
import type { Feature } from '../../shared/feature.ts';
import { keysIn } from '../../shared/web-storage.ts';
import { applyInRoom } from './commands.ts';
import { UNSENT_EDITS } from './keys.ts';
import { openRoomLink } from './open-room-link.ts';
import { currentRoom, roomSlots, trackRoom } from './state.ts';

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
    badge: () => roomSlots.value?.badge(),
    panel: () => roomSlots.value?.panel(),
    dockButton: () => roomSlots.value?.dockButton(),
    hint: (world) => roomSlots.value?.hint(world),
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

function sendEditsOfLastRun(app: ModeContext): void {
  if (!keysIn('localStorage').some((key) => key.startsWith(UNSENT_EDITS))) return;
  void app.notices.attempt('Could not send your edits to their room', async () =>
    (await import('./send-stored-edits.ts')).sendInBackground(app),
  );
}
