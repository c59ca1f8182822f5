/** The most 32×32 blocks that are ever listed one by one: a full square of 32,768 cells a side. */
export const MAX_BLOCKS = 2 ** 20;

/** The furthest that listed cells lie from their origin, so that offsets are exact as doubles. */
export const MAX_OFFSET = 2 ** 50;

/** The longest side of a bounded grid. */
export const MAX_GRID_SIDE = 2_000_000_000;

export const MAX_STATES = 256;

export const MEGABYTE = 2 ** 20;
