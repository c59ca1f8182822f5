import { parseSpeed } from '../formats/speed.ts';
import { DEFAULT_SPEED, type Pace } from '../world/pace.ts';
import type { ElementBoard } from './board.ts';
import { parseLoop, type Settings } from './settings.ts';

/** For a `loop` that names no generation, where the script has no end either. */
const DEFAULT_LOOP = 500;

/** The attributes count first, then the pace that the pattern's link has, then its script. */
export async function setPace(board: ElementBoard, settings: Settings, own?: Pace): Promise<void> {
  const { bridge, script } = board;
  const { speed, loop } = speedAndLoop(settings);
  const pace = speed ? { speed } : (own ?? { speed: script?.speed ?? DEFAULT_SPEED });
  const limits = script?.limits ?? {};
  const end = loop === true ? (limits.loop ?? limits.stop ?? DEFAULT_LOOP) : loop;
  await bridge.call('apply', { type: 'speed', ...pace });
  await bridge.call('limitRun', end ? { ...limits, loop: end, stop: undefined } : limits);
}

export function speedAndLoop(settings: Settings): { speed?: number; loop?: number | true } {
  const [speed, loop] = [settings.speed, settings.loop].map((value) => value?.toString());
  return {
    speed: speed ? parseSpeed(speed) : undefined,
    loop: loop ? parseLoop(loop) : loop === '' || undefined,
  };
}
