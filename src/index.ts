// The library. Each export is a promise that every later version keeps.

export type { Box } from './core/geometry/box.ts';
export type { Cell } from './core/cells/cell.ts';
export { boundsOf, eachCell, populationOf } from './core/cells/cells.ts';
export { FormatError, LimitError, PetriError } from './core/errors.ts';
export type { Pattern } from './core/pattern.ts';
export type { FormatName, WritableFormat } from './formats/format.ts';
export { readPattern, type Reading, type ReadOptions } from './formats/read.ts';
export { writePattern } from './formats/write.ts';
export { runPattern, type RunOptions } from './node/run-pattern.ts';
