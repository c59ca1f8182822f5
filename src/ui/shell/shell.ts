import { css, html, type TemplateResult } from 'lit';
import { customElement, eventOptions, query } from 'lit/decorators.js';
import '../../client/board-view.ts';
import { DoubleTapGuard } from '../../client/input/double-tap-guard.ts';
import { pixelsOn } from '../../client/input/pixel.ts';
import { onChange } from '../../core/signals.ts';
import { formatColour, PALETTES } from '../../render/palette.ts';
import type { App } from '../shared/app.ts';
import { PetriElement } from '../shared/element.ts';
import { controls, LOW, NARROW, RAIL } from '../shared/styles/controls.ts';
import './announcer.ts';
import type { Announcer } from './announcer.ts';
import './dock.ts';
import { handleKey } from './keyboard.ts';
import './messages.ts';
import './tool-bar.ts';
import './top-bar.ts';

/** Lays the controls out over the board, which has the whole screen. */
@customElement('petri-app')
export class Shell extends PetriElement<App> {
  static override styles = [
    controls,
    css`
      main {
        /* The height of their two lines, which follows the size of the text. */
        --counters: max(var(--control), 2.2rem + 8px);
        --top-bar: calc(var(--counters) + 14px);
        --visible-area: calc(var(--safe-top) + var(--top-bar)) calc(var(--safe-right) + 4px)
          calc(var(--safe-bottom) + 80px + var(--panel, 0px)) calc(var(--safe-left) + 4px);
        position: fixed;
        inset: 0;
      }
      .tall-panel {
        --panel: 140px;
      }
      .short-panel {
        --panel: 62px;
      }
      .controls {
        position: absolute;
        inset: var(--safe-top) var(--safe-right) var(--safe-bottom) var(--safe-left);
        display: grid;
        grid-template: 'top' auto 'low' minmax(0, 1fr) 'dock' auto / minmax(0, 1fr);
        gap: 8px;
        pointer-events: none;
      }
      .low,
      petri-dock {
        justify-self: center;
        width: min(100%, 460px);
      }
      .low {
        display: flex;
        flex-direction: column;
        grid-area: low;
        gap: 8px;
        justify-content: flex-end;
      }
      petri-dock {
        grid-area: dock;
        /* Above the shadows of the bars beside it. */
        z-index: 1;
      }
      /* Fit floats under the counters. */
      @media ${NARROW} {
        main {
          --top-bar: calc(var(--counters) + 60px);
        }
      }
      /* A tall panel borrows the place of a mode's bar, as a tray does. */
      @media ${LOW} {
        .tall-panel .in-mode petri-tool-bar {
          display: none;
        }
      }
      @media ${RAIL} {
        main {
          --rail: 68px;
          --visible-area: calc(var(--safe-top) + 58px) calc(var(--safe-right) + var(--rail) + 12px)
            calc(var(--safe-bottom) + 4px + var(--panel, 0px)) calc(var(--safe-left) + 4px);
        }
        .controls {
          grid-template: 'top dock' auto 'low dock' minmax(0, 1fr) / minmax(0, 1fr) auto;
        }
        .tall-panel {
          --panel: 88px;
        }
        .tall-panel .low {
          width: min(100%, 720px);
        }
        petri-dock {
          align-self: center;
          width: auto;
        }
      }
      @media ${RAIL} and (max-height: 365px) {
        main {
          --rail: 118px;
        }
      }
    `,
  ];

  @query('petri-board') private board!: HTMLElement;
  @query('petri-messages') private messages!: HTMLElement;
  @query('petri-sheet-frame') private sheetFrame!: PetriElement;
  @query('petri-announcer') private announcer!: Announcer;

  private listening?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.listening = new AbortController());
    addEventListener('keydown', this.onKey, { signal });
    new DoubleTapGuard(signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
  }

  override willUpdate(): void {
    const theme = this.app.settings.theme.value;
    document.documentElement.dataset.theme = theme;
    const browserBar = document.querySelector('meta[name=theme-color]');
    browserBar?.setAttribute('content', formatColour(PALETTES[theme].dead));
  }

  override firstUpdated(): void {
    this.app.topOfBars = () =>
      pixelsOn(this.board)({ clientX: 0, clientY: this.messages.getBoundingClientRect().top })[1];
    onChange(this.app.tray, async (name) => {
      const load = (): Promise<unknown> => import('./tray.ts');
      if (name && !(await this.app.notices.attempt('Could not load the control', load))) {
        this.app.tray.value = undefined;
      }
    });
    onChange(this.app.mode, async () => {
      // A mode is often entered from a sheet, which hands the focus back to a button as it closes.
      await this.sheetFrame.updateComplete;
      this.board.focus();
    });
  }

  override render(): TemplateResult {
    const { app } = this;
    const panel = app.features.fill('panel');
    // The tap that puts a tray away, or ends a mode, hit something other than the cells.
    const control = app.tray.value ?? (app.mode.value ? 'mode' : app.board.toolName.value);
    return html`<main
      class=${panel ? `${panel.height}-panel` : ''}
      aria-busy=${!app.board.ready.value || !app.started.value}
    >
      <h1 class="unseen">Petri</h1>
      <petri-board
        .client=${app.board}
        data-control=${control}
        tabindex="0"
        role="application"
        aria-label="Board. Arrow keys move the cursor, and Enter toggles its cell."
        @keyup=${this.announceCursor}
      ></petri-board>
      <div class="controls" @click=${this.returnFocus}>
        <petri-top-bar .app=${app}></petri-top-bar>
        <petri-dock .app=${app}></petri-dock>
        <div class="low ${app.mode.value ? 'in-mode' : ''}">
          <petri-messages .app=${app}></petri-messages>
          <petri-tool-bar .app=${app}></petri-tool-bar>
          ${panel?.content}
          <petri-tray .app=${app}></petri-tray>
        </div>
      </div>
      <petri-announcer .app=${app}></petri-announcer>
      <petri-sheet-frame .app=${app}></petri-sheet-frame>
    </main>`;
  }

  private readonly onKey = (event: KeyboardEvent): void =>
    handleKey(this.app, event, () => this.board.focus());

  private announceCursor(): void {
    const cell = this.app.board.cursor.cell.value;
    if (cell) void this.announcer.announce(cell);
  }

  /**
   * After a click on Clear, Space should play, not clear again. This comes before the button acts,
   * as a sheet hands the focus back to where it found it. A key press has no `detail`.
   */
  @eventOptions({ capture: true })
  private returnFocus(event: MouseEvent): void {
    if (event.detail > 0) this.board.focus();
  }
}
