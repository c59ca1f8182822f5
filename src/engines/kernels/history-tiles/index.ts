// Tiles for History and Super: the kernel of ../tiles, with marks in the place of ages.

export * from '../tiles/index';
