// The tiles kernel. The board is covered, where anything lives, by tiles (tile.ts) that are found
// through a directory and point to their neighbours. A generation visits only the words that saw
// a change (wake.ts), so its cost follows the activity and not the population.

export * from './kernel';
export { addImage } from './paste';
