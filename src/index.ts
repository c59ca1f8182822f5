// The library. Each export is a promise that every later version keeps.

export type { Box } from './core/geometry/box.ts';
export type { Cell } from './core/cells/cell.ts';
export { boundsOf, populationOf } from './core/cells/cells.ts';
export { FormatError, LimitError, PetriError } from './core/errors.ts';
export type { WritableFormat } from './formats/format.ts';
export {
  eachCell,
  readPattern,
  runPattern,
  writePattern,
  type PublicFormatName as FormatName,
  type PublicReading as Reading,
  type PublicReadOptions as ReadOptions,
} from './api/public-functions.ts';
export type { PublicPattern as Pattern } from './api/public-pattern.ts';
export type { RunOptions } from './api/run-pattern.ts';
export {
  mergeTallies,
  searchSoups,
  soupOf,
  type SearchOptions,
  type SoupOptions,
} from './api/search/search-soups.ts';
export {
  census,
  identify,
  type AnalysisOptions,
  type Census,
  type Identity,
} from './api/analysis.ts';
export { openWorld, type World } from './api/world.ts';
export type { Tally } from './search/tally.ts';
