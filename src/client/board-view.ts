import { SignalWatcher } from '@lit-labs/preact-signals';
import { effect } from '@preact/signals-core';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { cellAt, type Area } from '../camera/view.ts';
import { pixelsOn } from './input/pixel.ts';
import type { Tool } from './input/tools/tool.ts';
import { isUnbounded } from '../core/geometry/topology.ts';
import { formatColour, PALETTES } from '../render/palette.ts';
import type { BoardClient } from './board-client.ts';
import { FrameLayer } from './frame-layer.ts';

/**
 * The cells, and the surface that takes every gesture. It fills its nearest positioned ancestor.
 * Its overlay is defined along with the gestures, unless the page imports that sooner.
 */
@customElement('petri-board')
export class BoardView extends SignalWatcher(LitElement) {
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
    .backdrop {
      position: absolute;
      inset: 0;
    }
    .draw,
    .mode {
      cursor: var(--tool-cursor, crosshair);
    }
    canvas {
      position: absolute;
      top: 50%;
      left: 50%;
      transform-origin: 0 0;
      opacity: var(--cells-opacity, 1);
      will-change: transform;
      pointer-events: none;
    }
    @media (prefers-reduced-motion: no-preference) {
      canvas {
        /* They vanish at once, and come back gently. */
        transition: opacity calc(var(--cells-opacity, 1) * 600ms);
      }
    }
    .visible-area {
      position: absolute;
      inset: var(--visible-area, 0);
      visibility: hidden;
    }
  `;

  /** Set it before the element is connected. */
  @property({ attribute: false }) client!: BoardClient;

  @query('.visible-area') private visibleArea?: HTMLElement;

  private readonly layer = new FrameLayer(this);
  private stopListening?: () => void;
  private pressDismissed = false;
  private readonly resizes = new ResizeObserver((entries) => this.resized(entries));

  override connectedCallback(): void {
    super.connectedCallback();
    this.stopListening = effect(() => this.listen());
    if (this.hasUpdated) this.observeSize();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopListening?.();
    this.resizes.disconnect();
  }

  override firstUpdated(): void {
    this.client.visibleArea = () => this.measureVisibleArea();
    this.observeSize();
  }

  override render(): TemplateResult {
    const { host, status, toolName } = this.client;
    const topology = status.value?.topology;
    const palette = host.palette?.value ?? PALETTES[host.theme.value];
    const background = formatColour(
      !topology || isUnbounded(topology) ? palette.dead : palette.bench,
    );
    const tool = host.modeTool?.() ? 'mode' : toolName.value;
    return html`
      <div class="backdrop ${tool}" style="background: ${background}"></div>
      ${this.layer.canvas}
      <petri-overlay .client=${this.client}></petri-overlay>
      <div class="visible-area"></div>
    `;
  }

  /** @returns what ends it. */
  private listen(): (() => void) | undefined {
    const { animator, host, input } = this.client;
    if (!input.value) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    // Before the gestures hear of the same press.
    this.addEventListener('pointerdown', () => (this.pressDismissed = Boolean(host.dismiss?.())), {
      signal,
    });
    input.value(this, animator, () => this.tool(), signal);
    for (const type of ['pointermove', 'pointerdown', 'pointerleave'] as const) {
      this.addEventListener(type, (event) => this.hover(event), { signal });
    }
    return () => listening.abort();
  }

  private observeSize(): void {
    this.resizes.observe(this);
    this.resizes.observe(this.visibleArea!);
  }

  private resized(entries: ResizeObserverEntry[]): void {
    if (entries.some(({ target }) => target === this)) void this.client.fitter.keepFitted();
    this.client.following.remeasure();
  }

  /** A tap that puts something away edits nothing. */
  private tool(): Tool {
    const { tool } = this.client;
    if (!this.pressDismissed) return tool;
    return { tap: () => undefined, startDrag: (from, time) => tool.startDrag(from, time) };
  }

  private hover(event: PointerEvent): void {
    const { cursor, camera } = this.client;
    const hovering = event.pointerType !== 'touch' && event.type !== 'pointerleave';
    cursor.cell.value = hovering ? cellAt(camera.view.value, pixelsOn(this)(event)) : undefined;
  }

  private measureVisibleArea(): Area {
    const { left, top, width, height } = this.visibleArea!.getBoundingClientRect();
    const middle = pixelsOn(this)({ clientX: left + width / 2, clientY: top + height / 2 });
    return { middle, width, height };
  }
}
