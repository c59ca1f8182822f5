import { signal } from '@preact/signals-core';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Viewer } from './viewer.ts';

/** Touches and the wheel scroll the page until the reader taps the board, and again once they leave. */
export class Engagement implements ReactiveController {
  readonly active = signal(false);
  private listening?: AbortController;

  constructor(
    private readonly element: ReactiveControllerHost & HTMLElement,
    private readonly viewer: () => Viewer | undefined,
  ) {
    element.addController(this);
  }

  hostDisconnected(): void {
    this.end();
  }

  async begin(): Promise<void> {
    const viewer = this.viewer();
    if (this.listening || !viewer?.board.ready.value) return;
    const { board } = viewer;
    const { signal } = (this.listening = new AbortController());
    const endIfOutside = (event: Event): unknown =>
      event.composedPath().includes(this.element) || this.end();
    for (const type of ['pointerdown', 'focusin']) {
      addEventListener(type, endIfOutside, { signal, capture: true });
    }
    addEventListener('keydown', ({ key }) => key === 'Escape' && this.end(), { signal });
    const release = (): void => {
      board.input.value = board.cursor.cell.value = undefined;
      board.toolName.value = 'move';
    };
    signal.addEventListener('abort', release);

    const loaded = await viewer.attempt('Could not load the gestures', () =>
      keepingHammer(() => board.loadInput()),
    );
    if (!loaded) this.end();
    else if (this.listening) this.active.value = true;
    else release();
  }

  end(): void {
    this.listening?.abort();
    this.listening = undefined;
    this.active.value = false;
  }

  toggleDraw(): void {
    const { toolName } = this.viewer()!.board;
    toolName.value = toolName.value === 'draw' ? 'move' : 'draw';
    void this.begin();
  }
}

/** Hammer makes itself a global as it loads, and the page may have one of its own. */
async function keepingHammer(load: () => Promise<void>): Promise<void> {
  const before = Object.getOwnPropertyDescriptor(window, 'Hammer');
  await load();
  if (before) Object.defineProperty(window, 'Hammer', before);
  else Reflect.deleteProperty(window, 'Hammer');
}
