export type Context2d = OffscreenCanvasRenderingContext2D;

/** An OffscreenCanvas that is used again and again. */
export class Surface {
  readonly canvas = new OffscreenCanvas(1, 1);
  private readonly context = this.canvas.getContext('2d')!;
  private used = false;

  /** Clears it, at the given size. */
  blank(width: number, height: number): Context2d {
    if (this.canvas.width !== width) this.canvas.width = width;
    if (this.canvas.height !== height) this.canvas.height = height;
    this.context.resetTransform();
    if (this.used) this.context.clearRect(0, 0, width, height);
    this.used = true;
    return this.context;
  }

  /** Hands its pixels over, without a copy, which leaves it clear. */
  take(): ImageBitmap {
    this.used = false;
    return this.canvas.transferToImageBitmap();
  }

  /**
   * Gets new pixels once the last have been posted. Without a GPU that waits for the page, which is
   * free just after it has taken a frame, and busy by the time that it asks for the next.
   */
  prepareNext(): void {
    queueMicrotask(() => this.context.resetTransform());
  }
}
