export type Brush = OffscreenCanvasRenderingContext2D;

/** An OffscreenCanvas that is used again and again. */
export class Surface {
  readonly canvas = new OffscreenCanvas(1, 1);
  private readonly brush = this.canvas.getContext('2d')!;
  private used = false;

  /** Clears it, at the given size. */
  blank(width: number, height: number): Brush {
    if (this.canvas.width !== width) this.canvas.width = width;
    if (this.canvas.height !== height) this.canvas.height = height;
    this.brush.resetTransform();
    if (this.used) this.brush.clearRect(0, 0, width, height);
    this.used = true;
    return this.brush;
  }

  /** Hands its pixels over, without a copy, which leaves it clear. */
  take(): ImageBitmap {
    this.used = false;
    return this.canvas.transferToImageBitmap();
  }
}
