import type { Size } from '../../../core/geometry/size.ts';
import { boardBox } from '../../../core/geometry/topology.ts';
import { grouped } from '../../../core/phrases.ts';
import { formatRulestring } from '../../../core/rules/rule-notation.ts';
import { INVERSE, RESET } from '../../io/ansi.ts';
import { FullScreen } from './full-screen.ts';
import { drawHalfBlocks } from './half-blocks.ts';
import type { Simulation } from './simulation.ts';
import { fit, pan, regionOf, zoomOut, type TerminalViewport } from './viewport.ts';

const PAN_DOTS = 8;
const KEY_HINTS = ['q quit', 'space pause', 'n step', 'arrows pan', '+- zoom', 'f fit', '[] speed'];

/** The terminal above its status line, in dots: two to a character. */
export function pictureSize(): Size {
  const { columns, rows } = process.stdout;
  return { width: Math.max(columns || 80, 4), height: Math.max((rows || 24) - 1, 2) * 2 };
}

/** Shows a simulation on the whole terminal until the user quits. */
export function play(simulation: Simulation): Promise<void> {
  const fitted = (): TerminalViewport =>
    fit(boardBox(simulation.state.topology, simulation.state.bounds()), pictureSize());
  let viewport = fitted();

  return new Promise((resolve, reject) => {
    const end = (error?: unknown): void => {
      simulation.stop();
      screen.close();
      if (error) reject(error);
      else resolve();
    };
    const draw = (): void => screen.draw(frame(simulation, viewport));
    const setViewport = (next: TerminalViewport): void => {
      viewport = next;
      draw();
    };
    const actions: Record<string, () => void> = {
      q: end,
      escape: end,
      'ctrl+c': end,
      space: () => simulation.togglePause(),
      n: () => simulation.step(),
      '[': () => simulation.scaleSpeed(1 / 2),
      ']': () => simulation.scaleSpeed(2),
      left: () => setViewport(pan(viewport, -PAN_DOTS, 0)),
      right: () => setViewport(pan(viewport, PAN_DOTS, 0)),
      up: () => setViewport(pan(viewport, 0, -PAN_DOTS)),
      down: () => setViewport(pan(viewport, 0, PAN_DOTS)),
      '+': () => setViewport(zoomOut(viewport, -1)),
      '=': () => setViewport(zoomOut(viewport, -1)),
      '-': () => setViewport(zoomOut(viewport, 1)),
      f: () => setViewport(fitted()),
    };
    const attempt = (action?: () => void): void => {
      try {
        action?.();
      } catch (error) {
        end(error);
      }
    };
    const screen = new FullScreen({
      key: (name) => attempt(actions[name]),
      resize: () => attempt(draw),
    });
    attempt(() => simulation.start(draw, end));
  });
}

function frame(simulation: Simulation, viewport: TerminalViewport): string[] {
  const size = pictureSize();
  const { state } = simulation;
  const picture = drawHalfBlocks(state.sample(regionOf(viewport, size)), state, size);
  return [...picture, INVERSE + statusLine(simulation, viewport, size.width) + RESET];
}

/** As many of the facts and hints as fit, in order of need. */
function statusLine(
  { state, status }: Simulation,
  { level }: TerminalViewport,
  width: number,
): string {
  const parts = [
    `Generation ${grouped(state.generation)}`,
    `Population ${grouped(state.population())}`,
    status,
    ...(level ? [`1:${level < 20 ? 2 ** level : `2^${level}`}`] : []),
    formatRulestring(state),
    ...KEY_HINTS,
  ];
  while (parts.length > 1 && parts.join('  ').length >= width) parts.pop();
  return ` ${parts.join('  ')}`.padEnd(width).slice(0, width);
}
