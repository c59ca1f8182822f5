/** How many generations `identify` waits for a pattern to come back. */
export const IDENTIFY_LIMIT = 10_000;

/** How many generations a census waits for a world to settle. */
export const CENSUS_LIMIT = 100_000;

/** A glider's lap of a torus is far longer than it takes to tell the objects apart. */
export const LONGEST_SPAN = 360;

/** The most that either limit can be raised to. */
export const MAX_LIMIT = 100_000_000;

/** Nothing larger is analysed, and a search stops when its pattern has grown past this. */
export const MAX_POPULATION = 500_000;

/** The widest and tallest pattern that is taken apart, so that places are exact as doubles. */
export const MAX_SPAN = 2n ** 48n;
