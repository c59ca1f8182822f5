import { fling, glide, snapAngle, type CameraAnimation } from '../../camera/animation.ts';
import type { Camera } from '../../camera/camera.ts';
import { angleOf, similarity, translation, type Matrix, type Vector } from '../../camera/matrix.ts';
import { allowedZoom, moved, onLattice, recentred, type View } from '../../camera/view.ts';
import { reducedMotion } from './reduced-motion.ts';

/** Moves the camera when no finger does. Under reduced motion it arrives at once. */
export class CameraAnimator {
  private animation?: CameraAnimation;
  private startedAt = 0;
  private frame = 0;

  constructor(readonly camera: Camera) {}

  get animating(): boolean {
    return Boolean(this.animation);
  }

  /** Where the view is headed, so that quick key presses add up. */
  get destination(): View {
    return this.animation?.end ?? this.camera.view.value;
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    this.animation = undefined;
    this.camera.fold();
  }

  /**
   * Gives the camera to the user. A coast stops where it is; any other animation arrives at once, so
   * that no turn is left half made. Says whether the board was moving too fast to aim at.
   */
  yieldToUser(): boolean {
    const { animation } = this;
    this.stop();
    if (!animation) return false;
    if (!animation.coast) this.camera.jumpTo(animation.end);
    return performance.now() - this.startedAt < (animation.coast?.slowAfter ?? animation.duration);
  }

  glideTo(view: View): void {
    this.stop();
    if (reducedMotion.matches) this.camera.jumpTo(view);
    else this.start(glide(this.camera.previous, onLattice(view, this.camera.lattice)));
  }

  pan(by: Vector): void {
    this.glideBy(translation(by));
  }

  zoom(factor: number, about?: Vector): void {
    this.glideBy(similarity(allowedZoom(this.destination, factor), 0, about));
  }

  turn(angle: number, about?: Vector): void {
    this.glideBy(similarity(1, angle, about));
  }

  faceNorth(): void {
    this.turn(-angleOf(this.destination.matrix));
  }

  snap(about: Vector): void {
    const angle = snapAngle(this.destination);
    if (angle) this.turn(angle, about);
  }

  fling(velocity: Vector): void {
    this.stop();
    const animation = fling(this.camera.previous, velocity);
    if (animation && !reducedMotion.matches) this.start(animation);
  }

  private glideBy(move: Matrix): void {
    this.glideTo(recentred(moved(this.destination, move)));
  }

  private start(animation: CameraAnimation): void {
    const start = (this.startedAt = performance.now());
    const advance = (now: number): void => {
      if (now - start >= animation.duration) {
        this.animation = undefined;
        this.camera.jumpTo(animation.end);
      } else {
        this.frame = requestAnimationFrame(advance);
        this.camera.setCurrent(animation.at(Math.max(now - start, 0)));
      }
    };
    this.animation = animation;
    this.frame = requestAnimationFrame(advance);
  }
}
