/** The most 32×32 blocks that are ever listed one by one: a full square of 32,768 cells a side. */
export const MAX_BLOCKS = 2 ** 20;

/** The furthest that listed cells lie from their origin, so that offsets are exact as doubles. */
export const MAX_OFFSET = 2 ** 50;

/** The longest side of a bounded board. */
export const MAX_BOARD_SIDE = 2_000_000_000;

/** The sides of a board that the app makes; a file may bring a larger one. */
export const BOARD_SIDES = { least: 3, most: 4096 };

export const MAX_STATES = 256;

/** As in Golly: how far a Larger than Life rule looks, and the characters of any rule. */
export const MAX_RANGE = 500;
export const MAX_GAUSSIAN_RANGE = 50;
export const MAX_RULE_LENGTH = 2000;

export const MEGABYTE = 2 ** 20;

/** The largest pattern file, once it is unpacked. */
export const MAX_FILE_BYTES = 128 * MEGABYTE;

/** The most nodes in a Macrocell file. */
export const MAX_NODES = 2 ** 22;

/** The deepest tree in a Macrocell file: a square of 2^1024 cells a side. */
export const MAX_LEVEL = 1024;

/** The most runs of cells that are written as RLE. */
export const MAX_RUNS = 2 ** 25;

/** The largest box, in cells, that is written with a character for each. */
export const MAX_PLAINTEXT_AREA = 2 ** 26;

/** The most cells that are written with a line for each. */
export const MAX_LISTED_CELLS = 2 ** 22;

/** The most files in a zip archive. Together they may unpack to `MAX_FILE_BYTES`. */
export const MAX_ZIP_ENTRIES = 20_000;

/** All the pattern and rule files of a collection, which has at most `MAX_ZIP_ENTRIES` of them. */
export const MAX_COLLECTION_BYTES = 1024 * MEGABYTE;

export const MAX_RULE_FILE_BYTES = 16 * MEGABYTE;

/**
 * The decision tree of a rule table: its branches are its nodes times its states, and a step of
 * building it reads about one of them.
 */
export const TREE_LIMITS = { branches: 2 ** 23, steps: 2 ** 25 };

/** The most comment lines that are kept from a file. */
export const MAX_COMMENTS = 100_000;
