import { isEmptyBox, middleOf, type Box } from '../../core/box.ts';
import type { Point } from '../../core/cell.ts';
import { MAX_LEVEL } from '../../core/limits.ts';
import type { Size } from '../../core/size.ts';
import type { Window } from '../../engines/engine.ts';

/** What the screen shows: each of its dots is a square of 2^level cells a side. */
export interface Viewport {
  readonly centre: Point;
  readonly level: number;
}

/** The closest view that shows all of `box`. */
export function fit(box: Box, screen: Size): Viewport {
  if (isEmptyBox(box)) return { centre: { x: 0n, y: 0n }, level: 0 };
  const centre = middleOf(box);
  const shows = (level: number): boolean => {
    // Zoomed out, the window snaps to whole dots, which can cost it one at an edge.
    const span = (dots: number): bigint => BigInt(level ? dots - 2 : dots) << BigInt(level);
    return box.width <= span(screen.width) && box.height <= span(screen.height);
  };
  let level = 0;
  while (level < MAX_LEVEL && !shows(level)) level++;
  return { centre, level };
}

export function pan({ centre, level }: Viewport, dotsX: number, dotsY: number): Viewport {
  const cells = (dots: number): bigint => BigInt(dots) << BigInt(level);
  return { centre: { x: centre.x + cells(dotsX), y: centre.y + cells(dotsY) }, level };
}

export function zoomOut({ centre, level }: Viewport, levels: number): Viewport {
  return { centre, level: Math.min(Math.max(level + levels, 0), MAX_LEVEL) };
}

export function windowOf({ centre, level }: Viewport, { width, height }: Size): Window {
  const shift = BigInt(level);
  const start = (middle: bigint, dots: number): bigint =>
    ((middle >> shift) - BigInt(dots >> 1)) << shift;
  return {
    x: start(centre.x, width),
    y: start(centre.y, height),
    level,
    columns: width,
    rows: height,
  };
}
