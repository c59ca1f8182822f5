import { cancelPointer } from './cancel-pointer.ts';

/** A tap this soon after another, and this near to it, repeats it. */
const REPEAT = { ms: 350, pixels: 30 };

/** Whoever is still tapping after this long has seen what is there, and means it. */
const LONGEST_RUN_MS = 1000;

const CONTROLS = 'button, a, input, textarea, select, label, summary, dialog, [data-control]';

/** What a tap hit. Lit reuses elements, so one that says something else is another control. */
interface TappedControl {
  readonly element: EventTarget;
  readonly name?: string | null;
}

interface Press {
  readonly down: PointerEvent;
  readonly control: TappedControl;
  /** The tap that it repeats. */
  repeats?: Tap;
  dropped?: boolean;
}

interface Tap {
  readonly control: TappedControl;
  readonly up: PointerEvent;
}

/**
 * Drops the second tap of a double tap if it lands on anything but what the first one hit, as when
 * a sheet has closed or a row has moved up, or if it hits a form's submit button or one marked
 * `data-once`. A control that stays the same while its words change, such as Play and Pause, names
 * itself in `data-control`.
 */
export class DoubleTapGuard {
  private press?: Press;
  /** The last tap that counted, and when the last one of its run ended. */
  private run?: { readonly tap: Tap; readonly endedAt: number };

  constructor(signal: AbortSignal) {
    const options = { capture: true, passive: false, signal };
    addEventListener('pointerdown', (event) => this.begin(event), options);
    addEventListener('mousedown', (event) => this.countClicks(event), options);
    addEventListener('pointerup', (event) => this.end(event), options);
    addEventListener('click', (event) => this.click(event), options);
    // A slider moves on this event, without waiting for a click.
    addEventListener('touchstart', (event) => this.press?.dropped && swallow(event), options);
  }

  private begin(down: PointerEvent): void {
    this.press = { down, control: controlOf(down) };
    if (down.pointerType === 'mouse' || !down.isPrimary || !this.run) return;
    const { tap, endedAt } = this.run;
    if (down.timeStamp - endedAt <= REPEAT.ms && isNear(down, tap.up)) this.repeat(down);
  }

  /** The system knows how fast its user double-clicks, but says so only after `pointerdown`. */
  private countClicks(event: MouseEvent): void {
    const { press } = this;
    if (press?.down.pointerType !== 'mouse' || event.detail < 2) return;
    this.repeat(event);
    if (press.dropped) cancelPointer(press.down, press.control.element);
  }

  private repeat(event: Event): void {
    const [press, tap] = [this.press!, this.run?.tap];
    if (tap?.up.pointerType !== press.down.pointerType) return;
    if (event.timeStamp - tap.up.timeStamp > LONGEST_RUN_MS) return;
    press.repeats = tap;
    press.dropped = !isSameControl(press.control, tap.control) || actsOnce(tap.control);
    if (press.dropped) swallow(event);
  }

  private end(up: PointerEvent): void {
    const { press } = this;
    if (press?.down.pointerId !== up.pointerId) return;
    const tap = press.dropped ? press.repeats! : { control: press.control, up };
    this.run = isNear(up, press.down) ? { tap, endedAt: up.timeStamp } : undefined;
  }

  private click(event: MouseEvent): void {
    const { press } = this;
    this.press = undefined;
    // A key's click has no `detail`.
    if (!press?.repeats || event.detail === 0) return;
    // A finger's click goes to what is there when it lifts, which may have only just arrived.
    if (press.dropped || !isSameControl(controlOf(event), press.control)) swallow(event);
  }
}

function controlOf(event: Event): TappedControl {
  const path = event.composedPath();
  const element = path.find(
    (node): node is HTMLElement => node instanceof HTMLElement && node.matches(CONTROLS),
  );
  if (!element) return { element: path[0]! };
  const name = element.dataset.control ?? element.getAttribute('aria-label') ?? element.textContent;
  return { element, name };
}

function isSameControl(a: TappedControl, b: TappedControl): boolean {
  return a.element === b.element && a.name === b.name;
}

function actsOnce({ element }: TappedControl): boolean {
  if (!(element instanceof HTMLButtonElement)) return false;
  return 'once' in element.dataset || (element.type === 'submit' && Boolean(element.form));
}

function isNear(a: PointerEvent, b: PointerEvent): boolean {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) <= REPEAT.pixels;
}

function swallow(event: Event): void {
  if (event.cancelable) event.preventDefault();
  event.stopPropagation();
}
