import type { ReadonlySignal } from '@preact/signals-core';
import { paceForSpeed, type Cue } from '../../../wonders/wonder.ts';
import type { Command } from '../../../world/commands.ts';
import { DEFAULT_SPEED } from '../../../world/pace.ts';
import type { AppBoard } from '../../shared/contexts.ts';
import { listen } from '../../shared/lifetime.ts';

/** Sets the speed that the script asks for, until the user sets another. */
export function keepPace(board: AppBoard, cue: ReadonlySignal<Cue>, signal: AbortSignal): void {
  let speed: number | undefined;
  let takenOver = false;
  const setSpeed = (): void => {
    // Clear and Random start a world without a name, which the script's speed need not suit.
    const wanted = board.status.value!.name === undefined ? DEFAULT_SPEED : cue.value.speed;
    if (takenOver || speed === wanted) return;
    speed = wanted;
    void board.apply({ type: 'speed', ...paceForSpeed(speed), scripted: true });
  };
  setSpeed();
  listen(board.status, signal, setSpeed);
  const unsubscribe = board.bridge.on('sent', ({ name, parameters }) => {
    const command = parameters[0] as Command;
    takenOver ||= name === 'apply' && command.type === 'speed' && !command.scripted;
  });
  signal.addEventListener('abort', unsubscribe);
}
