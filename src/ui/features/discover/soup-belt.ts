import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { reducedMotion } from '../../../client/input/reduced-motion.ts';
import type { SoupId } from '../../../search/field-guide.ts';
import type { SoupFilm } from '../../../search/soup-film.ts';
import { PetriElement } from '../../shared/element.ts';
import { observeHost } from '../../shared/observe-host.ts';
import { discovery } from './discovery.ts';
import { guideWorker } from './search-worker.ts';

/** In pixels: from one dish to the next, and how far the belt goes in a second. */
const PITCH = 104;
const SPEED = 84;
/** The share of its glow that a dead cell keeps from one frame to the next. */
const AFTERGLOW = 0.45;
/** A page that was busy or hidden goes on from where it was. */
const LONGEST_FRAME_MS = 50;

interface Dish {
  readonly canvas: HTMLCanvasElement;
  /** How far it has come from beyond the right edge, in pixels. */
  travelled: number;
  film?: SoupFilm;
  image?: ImageData;
  frame?: number;
}

/** Dishes that slide by while a search runs. In each, one of its soups lives and turns to ash. */
@customElement('petri-soup-belt')
export class SoupBelt extends PetriElement {
  static override styles = css`
    :host {
      display: block;
      height: 96px;
      contain: strict;
      mask-image: linear-gradient(90deg, #0000, #000 28px, #000 calc(100% - 28px), #0000);
    }
    canvas {
      position: absolute;
      left: 100%;
      box-sizing: border-box;
      width: 96px;
      height: 96px;
      border-radius: 50%;
      outline: 2px solid var(--line);
      outline-offset: -2px;
      background: var(--page);
      color: var(--accent);
      image-rendering: pixelated;
      will-change: translate;
    }
  `;

  private dishes: Dish[] = [];
  private width = 0;
  private frame?: number;

  constructor() {
    super();
    observeHost(this, new ResizeObserver(() => this.layOut()));
  }

  override render(): TemplateResult {
    // Where less motion or less work is wanted, the belt stands, and shows the first soups.
    const moves = !reducedMotion.matches && !discovery.spareBattery.value;
    if (discovery.running.value && moves) this.advance(performance.now());
    // A still picture follows the theme too.
    void this.app.settings.theme.value;
    return html`${this.dishes.map(({ canvas }) => canvas)}`;
  }

  override updated(): void {
    for (const dish of this.dishes) this.paint(Object.assign(dish, { frame: undefined }));
  }

  private layOut(): void {
    this.width = this.clientWidth;
    const count = Math.ceil(this.width / PITCH) + 1;
    const first = (this.width + count * PITCH) / 2 - (count - 1) * PITCH - 4;
    this.dishes = Array.from({ length: count }, (_, at) => {
      const dish = { canvas: document.createElement('canvas'), travelled: first + at * PITCH };
      dish.canvas.ariaHidden = 'true';
      // Until the search has soups to show, these are the first of its default seed.
      void this.fill(dish, { seed: 'petri_', symmetry: 'C1', soup: at });
      return dish;
    });
    this.requestUpdate();
  }

  private advance(since: number): void {
    this.frame ??= requestAnimationFrame((now) => {
      this.frame = undefined;
      if (!this.isConnected || !discovery.running.value || discovery.spareBattery.value) return;
      const step = (Math.min(Math.max(now - since, 0), LONGEST_FRAME_MS) * SPEED) / 1000;
      const length = this.dishes.length * PITCH;
      for (const dish of this.dishes) {
        dish.travelled += step;
        if (dish.travelled >= length) {
          dish.travelled -= length;
          void this.fill(dish, discovery.latestSoup);
        }
        this.paint(dish);
      }
      this.advance(now);
    });
  }

  private async fill(dish: Dish, soup?: SoupId): Promise<void> {
    dish.film = dish.image = dish.frame = undefined;
    dish.canvas.width = 0;
    if (!soup) return;
    // A dish that cannot be filled stays empty; the search reports its own failures.
    dish.film = await guideWorker.ask('film', discovery.rule.value, soup).catch(() => undefined);
    this.paint(dish);
  }

  private paint(dish: Dish): void {
    const { canvas, film, travelled } = dish;
    canvas.style.translate = `${-travelled}px`;
    if (!film) return;
    const { width, height, frames } = film;
    const share = Math.max(travelled - PITCH / 2, 0) / this.width;
    const frame = Math.min(Math.floor(share * frames.length), frames.length - 1);
    if (frame === dish.frame) return;
    if (!dish.image) Object.assign(canvas, { width, height });
    const image = (dish.image ??= new ImageData(width, height));
    frames[frame]!.forEach((alive, cell) => {
      const alpha = cell * 4 + 3;
      image.data[alpha] = alive ? 255 : image.data[alpha]! * AFTERGLOW - 1;
    });
    const pen = canvas.getContext('2d')!;
    pen.putImageData(image, 0, 0);
    if (dish.frame === undefined) pen.fillStyle = getComputedStyle(canvas).color;
    pen.globalCompositeOperation = 'source-in';
    pen.fillRect(0, 0, width, height);
    dish.frame = frame;
  }
}
