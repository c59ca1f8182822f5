import type { Size } from '../../core/geometry/size.ts';
import { boardBox } from '../../core/geometry/topology.ts';
import { grouped } from '../../core/phrases.ts';
import { formatRulestring } from '../../core/rules/rule-notation.ts';
import { INVERSE, RESET } from '../ansi.ts';
import { FullScreen } from './full-screen.ts';
import { drawHalfBlocks } from './half-blocks.ts';
import type { Show } from './show.ts';
import { fit, pan, regionOf, zoomOut, type TerminalViewport } from './viewport.ts';

const PAN_DOTS = 8;
const KEY_HINTS = ['q quit', 'space pause', 'n step', 'arrows pan', '+- zoom', 'f fit', '[] speed'];

/** The terminal above its status line, in dots: two to a character. */
export function pictureSize(): Size {
  const { columns, rows } = process.stdout;
  return { width: Math.max(columns || 80, 4), height: Math.max((rows || 24) - 1, 2) * 2 };
}

/** Shows something on the whole terminal until the user quits. */
export function play(show: Show): Promise<void> {
  const fitted = (): TerminalViewport =>
    fit(boardBox(show.scene.topology, show.scene.bounds()), pictureSize());
  let viewport = fitted();

  return new Promise((resolve, reject) => {
    const end = (error?: unknown): void => {
      show.stop();
      screen.close();
      if (error) reject(error);
      else resolve();
    };
    const draw = (): void => screen.draw(frame(show, viewport));
    const look = (next: TerminalViewport): void => {
      viewport = next;
      draw();
    };
    const actions: Record<string, () => void> = {
      q: end,
      escape: end,
      'ctrl+c': end,
      space: () => show.togglePause(),
      n: () => show.step(),
      '[': () => show.scaleSpeed(1 / 2),
      ']': () => show.scaleSpeed(2),
      left: () => look(pan(viewport, -PAN_DOTS, 0)),
      right: () => look(pan(viewport, PAN_DOTS, 0)),
      up: () => look(pan(viewport, 0, -PAN_DOTS)),
      down: () => look(pan(viewport, 0, PAN_DOTS)),
      '+': () => look(zoomOut(viewport, -1)),
      '=': () => look(zoomOut(viewport, -1)),
      '-': () => look(zoomOut(viewport, 1)),
      f: () => look(fitted()),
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
    attempt(() => show.start(draw, end));
  });
}

function frame(show: Show, viewport: TerminalViewport): string[] {
  const size = pictureSize();
  const { scene } = show;
  const picture = drawHalfBlocks(scene.sample(regionOf(viewport, size)), scene.topology, size);
  return [...picture, INVERSE + statusLine(show, viewport, size.width) + RESET];
}

/** As many of the facts and hints as fit, in order of need. */
function statusLine({ scene, status }: Show, { level }: TerminalViewport, width: number): string {
  const parts = [
    `Generation ${grouped(scene.generation)}`,
    `Population ${grouped(scene.population())}`,
    status,
    ...(level ? [`1:${level < 20 ? 2 ** level : `2^${level}`}`] : []),
    formatRulestring(scene),
    ...KEY_HINTS,
  ];
  while (parts.length > 1 && parts.join('  ').length >= width) parts.pop();
  return ` ${parts.join('  ')}`.padEnd(width).slice(0, width);
}
