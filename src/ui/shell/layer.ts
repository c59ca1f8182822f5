import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { formatMatrix, product, type Matrix } from '../../camera/matrix.ts';
import { moveBetween, type View } from '../../camera/view.ts';
import type { Unsubscribe } from '../../core/emitter.ts';
import type { Size } from '../../core/geometry/size.ts';
import { onChange } from '../../core/signals.ts';
import type { Frame } from '../../worker/protocol.ts';
import type { App } from './app.ts';

type Host = ReactiveControllerHost & HTMLElement & { app: App };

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
  private pendingLook?: number;
  private subscriptions: Unsubscribe[] = [];

  constructor(private readonly host: Host) {
    this.canvas.style.width = this.canvas.style.height = `${CANVAS_SIDE}px`;
    host.addController(this);
  }

  hostConnected(): void {
    const { settings } = this.host.app;
    const { bridge, camera, ready } = this.host.app.board;
    const look = (): void => this.look();
    const resizes = new ResizeObserver(([entry]) => {
      const { width, height } = entry!.contentRect;
      this.size = { width, height };
      look();
    });
    resizes.observe(this.host);
    this.subscriptions = [
      () => resizes.disconnect(),
      onPixelRatioChange(look),
      onChange(ready, look),
      onChange(settings.theme, look),
      bridge.on('frame', (frame) => this.show(frame)),
      onChange(camera.view, () => {
        this.place();
        this.look();
      }),
    ];
  }

  hostDisconnected(): void {
    for (const unsubscribe of this.subscriptions) unsubscribe();
  }

  private show({ bitmap, paintedFor, blocky }: Frame): void {
    this.host.app.board.bridge.tell('frameShown');
    const stretch: Matrix = [bitmap.width / CANVAS_SIDE, 0, 0, bitmap.height / CANVAS_SIDE, 0, 0];
    this.shown = { paintedFor, stretch };
    this.canvas.style.imageRendering = blocky ? 'pixelated' : 'auto';
    this.context.transferFromImageBitmap(bitmap);
    this.place();
  }

  private place(): void {
    if (!this.shown) return;
    const placing = moveBetween(this.shown.paintedFor, this.host.app.board.camera.view.value);
    this.canvas.style.transform = formatMatrix(product(placing, this.shown.stretch));
  }

  /** While the view moves the worker hears of it once a refresh; when it stops, at once. */
  private look(): void {
    if (!this.host.app.board.camera.moving) return this.sendViewport();
    this.pendingLook ??= requestAnimationFrame(() => this.sendViewport());
  }

  private sendViewport(): void {
    if (this.pendingLook) cancelAnimationFrame(this.pendingLook);
    this.pendingLook = undefined;
    const { settings } = this.host.app;
    const { bridge, camera, ready } = this.host.app.board;
    if (!ready.value || !this.size) return;
    bridge.tell('look', {
      ...this.size,
      view: camera.view.value,
      moving: camera.moving,
      pixelRatio: devicePixelRatio,
      theme: settings.theme.value,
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
