// What this kernel imports from JavaScript, which knows where the tiles are. Places are on the board.

/** The address of a cell in the generations of that parity, or 0 where there is no tile. */
export declare function addressOf(x: f64, y: f64, parity: i32): usize;

/** Asks for a part of one tile to be stepped. It throws if there is no room for that tile. */
export declare function markDue(left: f64, top: f64, right: f64, bottom: f64): void;
