import { html, nothing, type TemplateResult } from 'lit';
import { grouped } from '../core/phrases.ts';
import { toggle } from './keys.ts';
import { addressInApp } from './board.ts';
import type { Viewer } from './viewer.ts';

/** Outlines on a square of 24, as the app has them. */
const ICONS = {
  play: 'M8.5 5.5v13l10.5-6.5z',
  pause: 'M7.5 6h2v12h-2zM14.5 6h2v12h-2z',
  step: 'M6 6v12l9-6zM18.5 6v12',
  reset: 'M5 12a7 7 0 1 0 2.3-5.2L4.5 9.5M4.5 5v4.5H9',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M10.5 10.5h3v3h-3z',
  draw: 'M4.5 19.5l1-4.5L16 4.5a2.5 2.5 0 0 1 3.5 3.5L9 18.5zM14.5 6.5l3 3',
  undo: 'M8.5 5L4.5 9l4 4M4.5 9h10a5 5 0 0 1 0 10H10',
  redo: 'M15.5 5l4 4-4 4M19.5 9h-10a5 5 0 0 0 0 10H14',
  open: 'M13.5 5H19v5.5M19 5l-8 8M17 14.5V19H5V7h4.5',
};

interface BarOptions {
  /** Present if the cells can be edited. */
  readonly toggleDraw?: () => void;
  /** Present if it is known where the app is. */
  readonly app?: string;
}

export function controlBar(viewer: Viewer, { toggleDraw, app }: BarOptions): TemplateResult {
  const { status, ready, fitter, toolName } = viewer.board;
  const { running, generation = 0n, population = 0n } = status.value ?? {};
  const button = (
    icon: keyof typeof ICONS,
    label: string,
    run: (event: MouseEvent) => unknown,
    pressed?: boolean,
  ): TemplateResult =>
    html`<button
      class=${icon}
      title=${label}
      aria-label=${label}
      aria-pressed=${pressed ?? nothing}
      ?disabled=${!ready.value}
      @click=${(event: MouseEvent) => viewer.attempt(`${label} failed`, async () => run(event))}
    >
      ${picture(icon)} ${icon === 'open' ? html`<span>${label}</span>` : nothing}
    </button>`;
  const counters = `Gen. ${grouped(generation)}\nPop. ${grouped(population)}`;
  return html`<div class="bar" part="controls">
    ${button(running ? 'pause' : 'play', running ? 'Pause' : 'Play', () => toggle(viewer))}
    ${button('step', 'Step', () => viewer.step(1n))}
    ${button('reset', 'Start again', () => viewer.startAgain())}
    ${button('fit', 'Fit', () => fitter.fit())}
    ${toggleDraw && button('draw', 'Draw', toggleDraw, toolName.value === 'draw')}
    <span class="counters" .textContent=${counters}></span>
    ${app && button('open', 'Open in Petri', ({ detail: taps }) => taps > 1 || openInApp(viewer, app))}
  </div>`;
}

/** Once there is an edit. One that has nothing to do is not `disabled`, as it would lose the focus. */
export function undoButtons({ board }: Viewer): TemplateResult | undefined {
  const { canUndo, canRedo } = board.status.value ?? {};
  if (!canUndo && !canRedo) return undefined;
  const button = (type: 'undo' | 'redo', label: string, can?: boolean): TemplateResult =>
    html`<button
      title=${label}
      aria-label=${label}
      aria-disabled=${!can}
      @click=${() => board.apply({ type })}
    >
      ${picture(type)}
    </button>`;
  return html`${button('undo', 'Undo', canUndo)}${button('redo', 'Redo', canRedo)}`;
}

function picture(icon: keyof typeof ICONS): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]} /></svg>`;
}

/** The tab is opened first, as Safari allows one only during the tap itself. */
async function openInApp(viewer: Viewer, app: string): Promise<void> {
  const link = addressInApp(viewer.board, app);
  const tab = open();
  try {
    const address = await link;
    if (!tab) throw new Error('this page may not open a tab');
    tab.opener = null;
    tab.location.replace(address);
  } catch (error) {
    tab?.close();
    throw error;
  }
}
