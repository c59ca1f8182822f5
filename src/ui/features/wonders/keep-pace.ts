import type { ReadonlySignal } from '@preact/signals-core';
import { paceForSpeed, type Cue } from '../../../wonders/wonder.ts';
import type { Command } from '../../../world/commands.ts';
import type { AppBoard } from '../../shared/contexts.ts';
import { listen } from '../../shared/lifetime.ts';

/** Sets the speed that the script asks for, until the user sets another, and pauses at its `end`. */
export function keepPace(
  board: AppBoard,
  cue: ReadonlySignal<Cue>,
  end: number | undefined,
  signal: AbortSignal,
): void {
  let own: Command | undefined;
  let speed: number | undefined;
  let takenOver = false;
  const setSpeed = (): void => {
    if (takenOver || speed === cue.value.speed) return;
    speed = cue.value.speed;
    void board.apply((own = { type: 'speed', ...paceForSpeed(speed) }));
  };
  setSpeed();
  listen(cue, signal, setSpeed);
  const unsubscribe = board.bridge.on('sent', ({ name, parameters: [command] }) => {
    takenOver ||= name === 'apply' && command !== own && (command as Command).type === 'speed';
  });
  signal.addEventListener('abort', unsubscribe);

  if (end === undefined) return;
  let reached = board.status.value!.generation >= end;
  listen(board.status, signal, (status) => {
    const arriving = !reached && status!.running;
    reached = status!.generation >= end;
    if (arriving && reached) void board.apply({ type: 'goTo', generation: BigInt(end) });
  });
}
