import { css, html, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { cellAt, type Area } from '../../camera/view.ts';
import { Gestures } from '../../client/input/gestures.ts';
import { listenToMouse } from '../../client/input/mouse.ts';
import { ignorePalms } from '../../client/input/palm.ts';
import { pixelsOn } from '../../client/input/pixel.ts';
import type { Tool } from '../../client/input/tools/tool.ts';
import { listenToTrackpad } from '../../client/input/trackpad.ts';
import { isUnbounded } from '../../core/geometry/topology.ts';
import { formatColour, PALETTES } from '../../render/palette.ts';
import { PetriElement } from '../shared/element.ts';
import { FrameLayer } from './layer.ts';
import './overlay.ts';

/** The cells, and the surface that takes every gesture. */
@customElement('petri-board')
export class BoardView extends PetriElement {
  static override styles = css`
    :host {
      position: absolute;
      inset: 0;
      overflow: clip;
      outline: none;
      contain: strict;
      user-select: none;
      -webkit-user-select: none;
      -webkit-touch-callout: none;
    }
    .bench {
      position: absolute;
      inset: 0;
    }
    .draw,
    .mode {
      cursor: crosshair;
    }
    canvas {
      position: absolute;
      top: 50%;
      left: 50%;
      transform-origin: 0 0;
      will-change: transform;
      pointer-events: none;
    }
    .visible-area {
      position: absolute;
      inset: var(--visible-area);
      visibility: hidden;
    }
  `;

  @query('.visible-area') private visibleArea?: HTMLElement;

  private readonly layer = new FrameLayer(this);
  private listening?: AbortController;
  private pressClosedTray = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const { app } = this;
    const { signal } = (this.listening = new AbortController());
    // Before the gestures hear of the same press.
    this.addEventListener('pointerdown', () => this.putTrayAway(), { signal });
    const gestures = new Gestures(this, app.board.animator, () => this.tool());
    signal.addEventListener('abort', () => gestures.destroy());
    ignorePalms(this, signal);
    listenToMouse(this, app.board.animator, signal);
    listenToTrackpad(this, app.board.animator, signal);
    addEventListener('resize', () => void app.board.fitter.keepFitted(), { signal });
    for (const type of ['pointermove', 'pointerdown', 'pointerleave'] as const) {
      this.addEventListener(type, (event) => this.hover(event), { signal });
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
  }

  override firstUpdated(): void {
    this.app.board.visibleArea = () => this.measureVisibleArea();
  }

  override render(): TemplateResult {
    const topology = this.app.board.status.value?.topology;
    const palette = PALETTES[this.app.settings.theme.value];
    const background = formatColour(
      !topology || isUnbounded(topology) ? palette.dead : palette.bench,
    );
    const tool = this.app.mode.value ? 'mode' : this.app.toolName.value;
    // The tap that puts a tray away, or ends a mode, hit something other than the cells.
    this.dataset.control = this.app.tray.value ?? tool;
    return html`
      <div class="bench ${tool}" style=${styleMap({ background })}></div>
      ${this.layer.canvas}
      <petri-overlay .app=${this.app}></petri-overlay>
      <div class="visible-area"></div>
    `;
  }

  private putTrayAway(): void {
    this.pressClosedTray = Boolean(this.app.tray.value);
    this.app.tray.value = undefined;
  }

  /** A tap that puts something away edits nothing. */
  private tool(): Tool {
    const { tool } = this.app;
    if (!this.pressClosedTray) return tool;
    return { tap: () => undefined, startDrag: (from, time) => tool.startDrag(from, time) };
  }

  private hover(event: PointerEvent): void {
    const { cursor, camera } = this.app.board;
    const hovering = event.pointerType !== 'touch' && event.type !== 'pointerleave';
    cursor.cell.value = hovering ? cellAt(camera.view.value, pixelsOn(this)(event)) : undefined;
  }

  private measureVisibleArea(): Area {
    const { left, top, width, height } = this.visibleArea!.getBoundingClientRect();
    const middle = pixelsOn(this)({ clientX: left + width / 2, clientY: top + height / 2 });
    return { middle, width, height };
  }
}
