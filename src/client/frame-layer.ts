import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { formatMatrix, product, type Matrix } from '../camera/matrix.ts';
import { moveBetween, type View } from '../camera/view.ts';
import type { Unsubscribe } from '../core/emitter.ts';
import type { Size } from '../core/geometry/size.ts';
import { onChange } from '../core/signals.ts';
import type { Frame } from '../worker/board/protocol.ts';
import type { BoardClient } from './board-client.ts';

type BoardElement = ReactiveControllerHost & HTMLElement & { client: BoardClient };

/** The element keeps this size and is stretched to each bitmap's, so no frame needs a layout. */
const CANVAS_SIDE = 1024;

/**
 * The cached layer: the worker's last bitmap, placed by `view × inverse(paintedFor)`. A gesture
 * costs the page this one transform, however busy the worker is.
 */
export class FrameLayer implements ReactiveController {
  readonly canvas = document.createElement('canvas');
  private readonly context = this.canvas.getContext('bitmaprenderer')!;
  private shown?: { readonly paintedFor: View; readonly stretch: Matrix };
  private size?: Size;
  private pendingUpdate?: number;
  private subscriptions: (Unsubscribe | undefined)[] = [];

  constructor(private readonly element: BoardElement) {
    this.canvas.style.width = this.canvas.style.height = `${CANVAS_SIDE}px`;
    element.addController(this);
  }

  hostConnected(): void {
    const { bridge, camera, host, ready } = this.element.client;
    const update = (): void => this.updateViewport();
    const resizes = new ResizeObserver(([entry]) => {
      const { width, height } = entry!.contentRect;
      this.size = { width, height };
      update();
    });
    resizes.observe(this.element);
    this.subscriptions = [
      () => resizes.disconnect(),
      onPixelRatioChange(update),
      onChange(ready, update),
      onChange<unknown>(host.palette ?? host.theme, update),
      host.inSight &&
        onChange(host.inSight, (is) => is || this.context.transferFromImageBitmap(null)),
      bridge.on('frame', (frame) => this.receive(frame)),
      onChange(camera.view, () => {
        this.place();
        this.updateViewport();
      }),
    ];
  }

  hostDisconnected(): void {
    for (const unsubscribe of this.subscriptions) unsubscribe?.();
  }

  private receive(frame: Frame): void {
    const { bridge, tapped } = this.element.client;
    bridge.tell('frameShown');
    if (tapped) tapped.admit(frame.bitmap, () => this.show(frame));
    else this.show(frame);
  }

  private show({ bitmap, paintedFor, blocky, cells }: Frame): void {
    this.element.client.shownCells = cells;
    const stretch: Matrix = [bitmap.width / CANVAS_SIDE, 0, 0, bitmap.height / CANVAS_SIDE, 0, 0];
    this.shown = { paintedFor, stretch };
    this.canvas.style.imageRendering = blocky ? 'pixelated' : 'auto';
    this.context.transferFromImageBitmap(bitmap);
    this.place();
  }

  private place(): void {
    if (!this.shown) return;
    const placing = moveBetween(this.shown.paintedFor, this.element.client.camera.view.value);
    this.canvas.style.transform = formatMatrix(product(placing, this.shown.stretch));
  }

  /** While the view moves the worker hears of it once a refresh; when it stops, at once. */
  private updateViewport(): void {
    if (!this.element.client.camera.moving) return this.sendViewport();
    this.pendingUpdate ??= requestAnimationFrame(() => this.sendViewport());
  }

  private sendViewport(): void {
    if (this.pendingUpdate) cancelAnimationFrame(this.pendingUpdate);
    this.pendingUpdate = undefined;
    const { bridge, camera, host, ready } = this.element.client;
    if (!ready.value || !this.size) return;
    bridge.tell('setViewport', {
      ...this.size,
      view: camera.view.value,
      moving: camera.moving,
      pixelRatio: devicePixelRatio,
      theme: host.theme.value,
      palette: host.palette?.value,
    });
  }
}

/** As when a window moves to another screen. */
function onPixelRatioChange(listener: () => void): Unsubscribe {
  const stop = new AbortController();
  const listen = (): void =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      'change',
      () => {
        listen();
        listener();
      },
      { once: true, signal: stop.signal },
    );
  listen();
  return () => stop.abort();
}
