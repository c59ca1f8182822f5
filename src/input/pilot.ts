import type { Camera } from '../camera/camera.ts';
import { fling, glide, snapAngle, type Flight } from '../camera/flight.ts';
import { angleOf, similarity, translation, type Matrix, type Vector } from '../camera/matrix.ts';
import { allowedZoom, moved, recentred, type View } from '../camera/view.ts';
import { reducedMotion } from './reduced-motion.ts';

/** Moves the camera when no finger does. Under reduced motion it arrives at once. */
export class Pilot {
  private flight?: Flight;
  private startedAt = 0;
  private frame = 0;

  constructor(readonly camera: Camera) {}

  get flying(): boolean {
    return Boolean(this.flight);
  }

  /** Where the view is headed, so that quick key presses add up. */
  get destination(): View {
    return this.flight?.end ?? this.camera.view.value;
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    this.flight = undefined;
    this.camera.fold();
  }

  /**
   * Gives the camera to the user. A coast stops where it is; any other flight arrives at once, so
   * that no turn is left half made. Says whether the board was moving too fast to aim at.
   */
  yieldToUser(): boolean {
    const { flight } = this;
    this.stop();
    if (!flight) return false;
    if (!flight.coast) this.camera.jumpTo(flight.end);
    return performance.now() - this.startedAt < (flight.coast?.slowAfter ?? flight.duration);
  }

  glideTo(view: View): void {
    this.stop();
    if (reducedMotion.matches) this.camera.jumpTo(view);
    else this.fly(glide(this.camera.previous, view));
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
    const flight = fling(this.camera.previous, velocity);
    if (flight && !reducedMotion.matches) this.fly(flight);
  }

  private glideBy(move: Matrix): void {
    this.glideTo(recentred(moved(this.destination, move)));
  }

  private fly(flight: Flight): void {
    const start = (this.startedAt = performance.now());
    const advance = (now: number): void => {
      if (now - start >= flight.duration) {
        this.flight = undefined;
        this.camera.jumpTo(flight.end);
      } else {
        this.frame = requestAnimationFrame(advance);
        this.camera.setCurrent(flight.at(Math.max(now - start, 0)));
      }
    };
    this.flight = flight;
    this.frame = requestAnimationFrame(advance);
  }
}
