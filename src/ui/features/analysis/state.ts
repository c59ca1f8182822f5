import { signal, type ReadonlySignal } from '@preact/signals-core';
import type { BoardClient } from '../../../client/board-client.ts';
import type { Pattern } from '../../../core/pattern.ts';

const origin = signal<Pattern | undefined>(undefined);

/** See the worker's event `origin`. */
export const worldOrigin: ReadonlySignal<Pattern | undefined> = origin;

export function trackOrigin({ bridge }: BoardClient): void {
  bridge.on('origin', (pattern) => (origin.value = pattern));
}
