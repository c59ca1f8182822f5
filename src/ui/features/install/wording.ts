import type { OfflineState } from './installer.ts';

/** `brief` is for the menu's row, and `full` for the Install sheet. */
export const OFFLINE_WORDING: Record<OfflineState, { brief: string; full: string }> = {
  ready: { brief: 'Works offline', full: 'Petri works here without a connection.' },
  downloading: {
    brief: 'Downloading…',
    full: 'Petri is still downloading. When that is done, it will work without a connection.',
  },
  interrupted: {
    brief: 'Not offline yet',
    full: 'A part of Petri did not download, so it still needs a connection. It will try again by itself.',
  },
  unavailable: {
    brief: 'Needs a connection',
    full: 'This browser has not kept Petri for offline use, so it needs a connection.',
  },
};
