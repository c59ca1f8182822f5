// The keys of `localStorage` that rooms use, or how they begin.

export const PLAYER = 'petri.player';
export const BROWSER_KEY = 'petri.browser-key';
export const TOKENS = 'petri.token.';
export const ROOMS = 'petri.room.';
export const UNSENT = 'petri.unsent.';
export const UNSENT_EDITS = `${UNSENT}edit.`;
export const DRAFTS = `${UNSENT}draft.`;
