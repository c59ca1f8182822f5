import { signal } from '@preact/signals-core';
import type { Pattern } from '../../../core/pattern.ts';

/** Handed from a selection to the sheet that names it. */
export const stampToSave = signal<Pattern | undefined>(undefined);
