import { css, html, LitElement, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { inverse, transform } from '../../camera/matrix.ts';
import { reducedMotion } from '../../client/input/reduced-motion.ts';
import { hexagonPath, latticeOf, toPlane } from '../../core/geometry/lattice.ts';
import type { PreviewAnimation } from '../../library/preview-animation.ts';
import { silhouetteOf, type Silhouette } from '../../render/silhouette.ts';
import { observeHost } from './observe-host.ts';
import { frameAround, type PictureFrame } from './picture-frame.ts';
import { statePaths } from './state-paths.ts';

/** Short periods are shown slowly enough to follow, and long ones briskly enough to finish. */
const FRAME_MS = { few: 260, many: 90 };
const FEW_FRAMES = 5;
/** In cells. A block is not blown up to fill the picture. */
const SMALLEST_SIDE = 6;
/** Wider pictures have no grid, as it would be a blur. */
const WIDEST_GRID = 30;

/** As a share of the picture's side. Beads smaller than a pixel would fade away. */
const THINNEST_STROKE = 1 / 110;

/** A small moving picture. It is made when it first scrolls into view, and rests out of view. */
@customElement('petri-preview')
export class Preview extends LitElement {
  static override styles = css`
    :host {
      display: block;
      aspect-ratio: 1;
      border-radius: var(--radius);
      background: var(--page);
      box-shadow: 0 0 0 1px var(--line);
      contain: strict;
    }
    svg {
      display: block;
      stroke-linejoin: round;
    }
    .grid {
      stroke: var(--line);
      stroke-width: 0.05;
      fill: none;
    }
    .alive {
      fill: var(--accent);
      stroke: var(--accent);
    }
    .dying {
      fill: var(--highlight);
      stroke: var(--highlight);
    }
  `;

  /** Called once. For another animation, make another preview. */
  @property({ attribute: false }) produce!: () => Promise<PreviewAnimation> | PreviewAnimation;
  @state() private previewAnimation?: PreviewAnimation;
  @state() private frame = 0;

  private readonly silhouettes: Silhouette[] = [];
  private around?: PictureFrame;
  private inView = false;
  private timer?: number;
  private producing?: Promise<void>;

  constructor() {
    super();
    observeHost(
      this,
      new IntersectionObserver((entries) => this.playWhile(entries.at(-1)!.isIntersecting)),
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.playWhile(false);
  }

  override render(): TemplateResult | typeof nothing {
    if (!this.previewAnimation) return nothing;
    const { frames, viewBox, drift, rule } = this.previewAnimation;
    const lattice = rule ? latticeOf(rule) : 'square';
    const around = (this.around ??= frameAround(viewBox, lattice, frames, drift));
    const side = Math.max(around.side, SMALLEST_SIDE) * 1.15;
    const [across, down] = transform(toPlane(lattice), drift);
    const left = around.middle[0] - side / 2 + across * this.frame;
    const top = around.middle[1] - side / 2 + down * this.frame;
    const grid = lattice === 'square' ? gridOver : honeycombOver;
    const shape = (this.silhouettes[this.frame] ??= silhouetteOf(
      frames[this.frame]!,
      viewBox,
      lattice,
    ));
    const stroke = shape.stroke && Math.max(shape.stroke, side * THINNEST_STROKE);
    return html`<svg viewBox="${left} ${top} ${side} ${side}" aria-hidden="true">
      <g transform=${around.transform} stroke-width=${stroke}>
        ${side <= WIDEST_GRID ? svg`<path class="grid" d=${grid(left, top, side)} />` : nothing}
        ${statePaths(shape, rule)}
      </g>
    </svg>`;
  }

  private playWhile(inView: boolean): void {
    this.inView = inView;
    clearInterval(this.timer);
    if (!inView) return;
    // A picture that cannot be made stays blank; the row beside it still works.
    this.producing ??= this.load().catch(() => (this.producing = undefined));
    const count = this.previewAnimation?.frames.length ?? 0;
    if (count < 2 || reducedMotion.matches) return;
    const advance = (): number => (this.frame = (this.frame + 1) % count);
    this.timer = window.setInterval(advance, FRAME_MS[count <= FEW_FRAMES ? 'few' : 'many']);
  }

  private async load(): Promise<void> {
    this.previewAnimation = await this.produce();
    this.playWhile(this.inView);
  }
}

/** The camera rides with a spaceship, so it is the grid going by that shows it moving. */
function gridOver(left: number, top: number, side: number): string {
  const line = (_: unknown, at: number): string =>
    `M${Math.ceil(left) + at} ${top}v${side}M${left} ${Math.ceil(top) + at}h${side}`;
  return Array.from({ length: Math.ceil(side) }, line).join('');
}

function honeycombOver(left: number, top: number, side: number): string {
  const toPlaces = inverse(toPlane('hexagonal'));
  const [x, y] = transform(toPlaces, [left, top]).map((at) => Math.floor(at) - 1);
  const [columns, rows] = [Math.ceil(side) + 3, Math.ceil(side * toPlaces[3]) + 3];
  const hexagon = (_: unknown, at: number): string => {
    const row = Math.floor(at / columns);
    return hexagonPath(x! + (at % columns) + (row >> 1) - 1, y! + row);
  };
  return Array.from({ length: columns * rows }, hexagon).join('');
}
