import { signal, type ReadonlySignal } from '@preact/signals-core';
import type { RoomStatus } from '../../../rooms/room-status.ts';
import type { AppBoard } from '../../shared/contexts.ts';
import type { Slots } from '../../shared/feature.ts';

const room = signal<RoomStatus | undefined>(undefined);

/** Present while the world on the board is a room. */
export const currentRoom: ReadonlySignal<RoomStatus | undefined> = room;

export type RoomSlots = Pick<Slots, 'badge' | 'panel' | 'dockButton' | 'hint'>;

/** What the shell shows of a room. It comes with the code that enters one. */
export const roomSlots = signal<RoomSlots | undefined>(undefined);

export function trackRoom({ bridge }: AppBoard): void {
  bridge.on('room', (status) => (room.value = status));
}

/** The worker says nothing of a room once it has been left. */
export function clearCurrentRoom(): void {
  room.value = undefined;
}
