import { glide } from '../../../camera/animation.ts';
import { fitted, moved, recentred, SCALES, type View } from '../../../camera/view.ts';
import { reducedMotion } from '../../../client/input/reduced-motion.ts';
import { union, widened, type Box } from '../../../core/geometry/box.ts';
import type { ModeContext } from '../../shared/contexts.ts';

/** The soup is seen for a moment, runs under a camera that draws back, and then the camera closes in. */
const STAGE_MS = { look: 400, run: 2600, approach: 900 };
/** In cells: the room around a soup for its fire, and around an object for its neighbours. */
const MARGINS = { soup: 8n, fire: 40n, object: 7n };

interface Flight {
  readonly soup: Box;
  readonly generation: number;
  /** Without one, the camera stays where it sees the soup's surroundings. */
  readonly target?: Box;
}

/** Shows a box in what the bars leave of the screen. */
function viewOf(app: ModeContext, box: Box): View {
  const { middle, width, height: whole } = app.board.visibleArea();
  const top = middle[1] - whole / 2;
  const height = Math.max(Math.min(app.topOfBars() - top, whole), whole / 3);
  const area = { middle: [middle[0], top + height / 2], width, height } as const;
  return fitted(box, area, 0, SCALES.blank, app.board.camera.lattice);
}

/**
 * Runs the soup on the board to a generation, and flies to a place. The user may take the camera
 * at any time, and the run goes on. If they take the clock, it ends.
 */
export async function fly(app: ModeContext, flight: Flight, signal: AbortSignal): Promise<void> {
  const { bridge, camera, status, animator } = app.board;
  const { soup, generation, target } = flight;
  const around = widened(soup, MARGINS.fire);
  const start = viewOf(app, widened(soup, MARGINS.soup));
  const wide = viewOf(app, target ? union(around, widened(target, MARGINS.object)) : around);
  const goTo = (to: number): Promise<unknown> =>
    bridge.call('apply', { type: 'goTo', generation: BigInt(Math.round(to)) });

  let steered = start;
  animator.stop();
  camera.jumpTo(start);
  const steer = (from: View, to: View, share: number): void => {
    if (camera.view.value !== steered) return;
    const move = glide(from, to);
    camera.jumpTo(
      (steered = share < 1 ? recentred(moved(from, move.at(share * move.duration))) : to),
    );
  };

  /** Says whether it came to its end. */
  async function stage(ms: number, show: (share: number) => unknown): Promise<boolean> {
    const began = performance.now();
    for (let share = 0; share < 1;) {
      await new Promise(requestAnimationFrame);
      if (signal.aborted || status.value!.running) return false;
      share = reducedMotion.matches ? 1 : Math.min((performance.now() - began) / ms, 1);
      await show(share);
    }
    return true;
  }

  await goTo(0);
  const hasRun =
    (await stage(STAGE_MS.look, () => {})) &&
    (await stage(STAGE_MS.run, (share) => {
      steer(start, wide, share);
      return goTo(generation * easeInOut(share));
    }));
  if (!hasRun || !target) return;
  const close = viewOf(app, widened(target, MARGINS.object));
  await stage(STAGE_MS.approach, (share) => steer(wide, close, share ** 2));
}

/** Slow at both ends, where the soup catches fire and where the object forms. */
function easeInOut(share: number): number {
  return share < 0.5 ? 8 * share ** 4 : 1 - 8 * (1 - share) ** 4;
}
