import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Vector } from '../../../camera/matrix.ts';
import type { App } from '../../shared/app.ts';
import { PetriElement } from '../../shared/element.ts';

/** In milliseconds: before its first press, between presses, and after a touch of the user's own. */
const WAITS = { first: 1500, next: 2500, afterTouch: 20_000 };

/** Where it presses, in turn, as shares of the visible area from its middle. */
const PLACES: readonly Vector[] = [
  [0.24, 0.06],
  [-0.2, -0.27],
  [0.1, -0.12],
  [-0.3, 0.12],
  [0.28, -0.32],
  [-0.06, 0.16],
];

/** The tip of its finger is at 0,0. */
const HAND =
  'M-4 4a4 4 0 0 1 8 0v11a3.6 3.6 0 0 1 7 1.2 3.6 3.6 0 0 1 7 1.6 3.4 3.4 0 0 1 6.6 1.2v9c0 9-5 14-13 14-7 0-10-2-14-8l-8.6-11.6a3.6 3.6 0 0 1 5.400-4.600l1.600 2z';

/** A hand that shows, without a word, that the board answers a touch. It also keeps the scene alive. */
@customElement('petri-pointing-hand')
export class PointingHand extends PetriElement<App> {
  static override styles = css`
    svg {
      position: fixed;
      top: 50%;
      left: 50%;
      width: 1px;
      height: 1px;
      overflow: visible;
      pointer-events: none;
    }
    path {
      fill: #fff;
      stroke: #15292a;
      stroke-width: 1.8;
      stroke-linejoin: round;
    }
    circle {
      fill: none;
      stroke: var(--ink);
      stroke-width: 2.5;
    }
    @media (prefers-reduced-motion: no-preference) {
      path {
        animation:
          reach 900ms var(--ease) both,
          withdraw 1100ms 900ms ease-in forwards;
      }
      circle {
        opacity: 0;
        animation: ripple 800ms 900ms ease-out;
      }
    }
    @keyframes reach {
      from {
        opacity: 0;
        translate: 36px 56px;
        scale: 1.5;
      }
      70% {
        opacity: 1;
        scale: 1.3;
      }
    }
    @keyframes withdraw {
      50% {
        opacity: 1;
      }
      20%,
      to {
        translate: 14px 30px;
        scale: 1.25;
      }
      to {
        opacity: 0;
      }
    }
    @keyframes ripple {
      from {
        opacity: 1;
        scale: 0.5;
      }
      to {
        scale: 3;
      }
    }
  `;

  press!: (at: Vector) => void;

  /** In pixels from the middle of the board. Absent while the hand is away. */
  @state() private place?: Vector;
  private presses = 0;
  private timer?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    this.leaveFor(WAITS.first);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  rest(): void {
    this.leaveFor(WAITS.afterTouch);
  }

  override render(): TemplateResult | undefined {
    if (!this.place) return undefined;
    const [x, y] = this.place;
    return html`<svg aria-hidden="true" style="translate: ${x}px ${y}px">
      <circle r="18" />
      <path d=${HAND} @animationend=${this.moved} />
    </svg>`;
  }

  private leaveFor(ms: number): void {
    this.place = undefined;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.appear(), ms);
  }

  private appear(): void {
    const { middle, width, height } = this.app.board.visibleArea();
    const [across, down] = PLACES[this.presses++ % PLACES.length]!;
    this.place = [middle[0] + across * width, middle[1] + down * height];
  }

  /** Under reduced motion nothing is animated, so the hand just points. */
  private moved({ animationName }: AnimationEvent): void {
    const { board, sheet } = this.app;
    if (animationName === 'withdraw') this.leaveFor(WAITS.next);
    else if (board.status.value?.running && !sheet.name.value) this.press(this.place!);
  }
}
