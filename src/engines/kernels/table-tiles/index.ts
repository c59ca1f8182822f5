// Tiles for rule tables: the kernel of ../tiles, with a byte a cell. A cell costs a walk down the
// rule's tree, so each one sleeps on its own, where Life's sleep a word at a time.

export { reserveTree } from '../table/tree';
export * from '../tiles/kernel';
