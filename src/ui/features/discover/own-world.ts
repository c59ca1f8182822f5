import { signal } from '@preact/signals-core';

/** The way back from a soup: the last of My worlds that was open, whatever was looked at since. */
export const ownWorld = signal<string | undefined>(undefined);
