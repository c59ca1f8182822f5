// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- nothing can import it
/// <reference path="./gifenc.d.ts" />
import { GIFEncoder } from 'gifenc';
import { LimitError } from '../../core/errors.ts';
import { MEGABYTE } from '../../core/limits.ts';
import type { Colour } from '../palette.ts';
import type { Layout } from './layout.ts';

const MAX_GIF_BYTES = 128 * MEGABYTE;

/** The disposal method that leaves a frame in place under the next. */
const KEEP = 1;

/** An animation in which each frame holds only the pixels that changed, and is clear elsewhere. */
export class Gif {
  private readonly encoder = GIFEncoder();
  private shown?: Uint8Array;

  constructor(
    private readonly layout: Layout,
    private readonly colours: readonly Colour[],
    private readonly framesASecond: number,
  ) {}

  add(pixels: Uint8Array): void {
    const { shown, colours, layout } = this;
    const clear = colours.length;
    const changes = shown ? pixels.map((ink, at) => (ink === shown[at] ? clear : ink)) : pixels;
    this.encoder.writeFrame(changes, layout.width, layout.height, {
      palette: shown ? undefined : [...colours, colours[0]!],
      delay: 1000 / this.framesASecond,
      transparent: true,
      transparentIndex: clear,
      dispose: KEEP,
    });
    this.shown = pixels;
    if (this.encoder.bytesView().length > MAX_GIF_BYTES) {
      throw new LimitError(`the GIF passes the limit of ${MAX_GIF_BYTES / MEGABYTE} MB`);
    }
  }

  finish(): Uint8Array {
    this.encoder.finish();
    return this.encoder.bytes();
  }
}
