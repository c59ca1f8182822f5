import { signal, type ReadonlySignal } from '@preact/signals-core';
import { glide } from '../../../camera/animation.ts';
import { scaleOf } from '../../../camera/matrix.ts';
import {
  moveBetween,
  moved,
  recentred,
  shiftBetween,
  type Area,
  type View,
} from '../../../camera/view.ts';
import { reducedMotion } from '../../../client/input/reduced-motion.ts';
import { viewOfShot } from '../../../wonders/shot.ts';
import type { Cue } from '../../../wonders/wonder.ts';
import type { AppBoard } from '../../shared/contexts.ts';
import { listen } from '../../shared/lifetime.ts';

/** Each frame begins a glide afresh and goes along it at this share of real time, so it trails. */
const EASE = 0.3;
/** A hidden page has no frames, and a busy one few. */
const LONGEST_FRAME_MS = 100;

/** In pixels, at the screen's edge. Nearer than this, it has arrived; under reduced motion, cuts. */
const NEAR = { eased: 0.5, cut: 48 };
const GAP_TO_CARD = 8;

/** Keeps a script's shot in the part of the screen beside its card, until the user takes over. */
export class ShotCamera {
  /** False once the user has moved the camera. */
  readonly steering = signal(true);
  private card?: HTMLElement;
  private area: Area;
  private steered?: View;
  private frame?: number;

  constructor(
    private readonly board: AppBoard,
    private readonly cue: ReadonlySignal<Cue>,
    private readonly lifetime: AbortSignal,
  ) {
    this.area = board.visibleArea();
  }

  /** The view that the script asks for now. */
  aim(): View {
    // A tray or another mode may have hidden the card for a while.
    if (this.card?.offsetHeight) this.area = areaBeside(this.card, this.board.visibleArea());
    return viewOfShot(this.cue.value.shot, this.area);
  }

  start(card: HTMLElement): void {
    const { board, lifetime } = this;
    this.card = card;
    this.jumpTo(this.aim());
    listen(board.camera.view, lifetime, (view) => {
      if (view !== this.steered) this.steering.value = false;
    });
    listen(this.cue, lifetime, () => this.follow());
    const observer = new ResizeObserver(() => this.follow());
    for (const element of [card, document.body]) observer.observe(element);
    lifetime.addEventListener('abort', () => observer.disconnect());
  }

  /** Takes the camera back from the user. */
  resume(): void {
    this.board.following.stop();
    this.board.animator.stop();
    this.steering.value = true;
    this.follow();
  }

  private follow(since = performance.now()): void {
    this.frame ??= requestAnimationFrame((now) => {
      this.frame = undefined;
      if (this.lifetime.aborted || !this.steering.value) return;
      const [from, to] = [this.board.camera.view.value, this.aim()];
      const zoom = Math.abs(Math.log(scaleOf(moveBetween(from, to))));
      const distance = shiftBetween(from, to) + (zoom * this.area.width) / 2;
      if (distance < NEAR[reducedMotion.matches ? 'cut' : 'eased']) return;
      if (reducedMotion.matches) return this.jumpTo(to);
      const ms = Math.min(Math.max(now - since, 1), LONGEST_FRAME_MS);
      this.jumpTo(recentred(moved(from, glide(from, to).at(ms * EASE))));
      this.follow(now);
    });
  }

  private jumpTo(view: View): void {
    this.board.camera.jumpTo((this.steered = view));
  }
}

/** What is left of an area above a card, or else to its right, whichever is the less narrow. */
function areaBeside(card: HTMLElement, { middle: [x, y], width, height }: Area): Area {
  const box = card.getBoundingClientRect();
  const [top, right] = [y - height / 2, x + width / 2];
  const above = Math.max(box.top - innerHeight / 2 - GAP_TO_CARD - top, height / 4);
  const beside = right - (box.right - innerWidth / 2 + GAP_TO_CARD);
  return Math.min(above, width) >= Math.min(beside, height)
    ? { middle: [x, top + above / 2], width, height: above }
    : { middle: [right - beside / 2, y], width: beside, height };
}
