import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { spellMatrix } from '../../camera/matrix.ts';
import { moveBetween, type View } from '../../camera/view.ts';
import type { Unsubscribe } from '../../core/observable.ts';
import type { Frame } from '../../worker/protocol.ts';
import type { App } from '../app.ts';

type Host = ReactiveControllerHost & HTMLElement & { app: App };

/**
 * The cached layer: the worker's last bitmap, placed by `view × inverse(paintedFor)`. A gesture
 * costs the page this one transform, however busy the worker is.
 */
export class Layer implements ReactiveController {
  readonly canvas = document.createElement('canvas');
  private readonly context = this.canvas.getContext('bitmaprenderer')!;
  private paintedFor?: View;
  private looking = false;
  private subscriptions: Unsubscribe[] = [];

  constructor(private readonly host: Host) {
    host.addController(this);
  }

  hostConnected(): void {
    const { bridge, camera, ready, settings } = this.host.app;
    const look = (): void => this.look();
    const resizes = new ResizeObserver(look);
    resizes.observe(this.host);
    this.subscriptions = [
      () => resizes.disconnect(),
      onPixelRatioChange(look),
      ready.subscribe(look),
      settings.theme.subscribe(look),
      bridge.on('frame', (frame) => this.show(frame)),
      camera.view.subscribe(() => {
        this.place();
        this.look();
      }),
    ];
  }

  hostDisconnected(): void {
    for (const unsubscribe of this.subscriptions) unsubscribe();
  }

  private show({ bitmap, paintedFor, blocky }: Frame): void {
    const { style } = this.canvas;
    style.width = `${bitmap.width}px`;
    style.height = `${bitmap.height}px`;
    style.imageRendering = blocky ? 'pixelated' : 'auto';
    this.context.transferFromImageBitmap(bitmap);
    this.paintedFor = paintedFor;
    this.place();
    requestAnimationFrame(() => this.host.app.bridge.tell('frameShown'));
  }

  private place(): void {
    if (!this.paintedFor) return;
    const placing = moveBetween(this.paintedFor, this.host.app.camera.view.value);
    this.canvas.style.transform = spellMatrix(placing);
  }

  /** Tells the worker what to paint, once for any number of changes in a row. */
  private look(): void {
    if (this.looking) return;
    this.looking = true;
    queueMicrotask(() => {
      this.looking = false;
      const { bridge, camera, ready, settings } = this.host.app;
      if (!ready.value) return;
      const { width, height } = this.host.getBoundingClientRect();
      bridge.tell('look', {
        view: camera.view.value,
        moving: camera.moving,
        width,
        height,
        pixelRatio: devicePixelRatio,
        theme: settings.theme.value,
      });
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
