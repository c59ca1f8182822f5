import type { Point } from '../../../core/cells/cell.ts';
import { isEmptyBox, middleOf, type Box } from '../../../core/geometry/box.ts';
import type { Size } from '../../../core/geometry/size.ts';
import { MAX_LEVEL } from '../../../core/limits.ts';
import type { SampleRegion } from '../../../engines/engine.ts';

/** What the screen shows: each of its dots is a square of 2^level cells a side. */
export interface TerminalViewport {
  readonly centre: Point;
  readonly level: number;
}

/** The closest view that shows all of `box`. */
export function fit(box: Box, screen: Size): TerminalViewport {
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

export function pan(
  { centre, level }: TerminalViewport,
  dotsX: number,
  dotsY: number,
): TerminalViewport {
  const cells = (dots: number): bigint => BigInt(dots) << BigInt(level);
  return { centre: { x: centre.x + cells(dotsX), y: centre.y + cells(dotsY) }, level };
}

export function zoomOut({ centre, level }: TerminalViewport, levels: number): TerminalViewport {
  return { centre, level: Math.min(Math.max(level + levels, 0), MAX_LEVEL) };
}

export function regionOf(
  { centre, level }: TerminalViewport,
  { width, height }: Size,
): SampleRegion {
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
