import type { Area, View } from '../../camera/view.ts';
import type { Box } from '../../core/geometry/box.ts';
import type { Theme } from '../palette.ts';

export const PICTURE_TYPES = { png: 'image/png', svg: 'image/svg+xml', gif: 'image/gif' };

export type PictureFormat = keyof typeof PICTURE_TYPES;

/** In pixels, along the longer side. */
export const PICTURE_SIZES = { least: 16, most: 4096 };

/** A GIF counts time in hundredths of a second, and browsers slow down anything under two. */
export const GIF_LIMITS = { frames: 2000, framesASecond: 50 };

/** What a GIF shows. */
export interface GifOptions {
  readonly frames: number;
  /** The generations from one frame to the next. */
  readonly step: bigint;
  readonly framesASecond: number;
}

export const DEFAULT_GIF: GifOptions = { frames: 60, step: 1n, framesASecond: 15 };

/** An area of a screen on which the board is turned, or has hexagons. */
export interface TurnedArea {
  readonly view: View;
  readonly area: Area;
}

export interface PictureOptions {
  readonly format: PictureFormat;
  /** The most pixels along a side. */
  readonly size: number;
  readonly theme: Theme;
  /** The cells to show; otherwise all of them, in every frame. */
  readonly box?: Box;
  /** Shows them as they lie in this area; otherwise upright. */
  readonly turned?: TurnedArea;
  readonly animation?: GifOptions;
}
