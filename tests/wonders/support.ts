import { ALIVE } from '../../src/core/cells/cell.ts';
import { eachCell } from '../../src/core/cells/cells.ts';
import { crop } from '../../src/core/cells/crop.ts';
import { patternOfWonder } from '../../src/wonders/wonder.ts';
import { wonderWithId } from '../../src/wonders/wonders.ts';
import { builds } from '../support/engines.ts';

export const box = (x, y, width, height) => ({
  x: BigInt(x),
  y: BigInt(y),
  width: BigInt(width),
  height: BigInt(height),
});

/** A wonder on an engine of its own. */
export function running(id, options) {
  const wonder = wonderWithId(id);
  const engine = builds.simd(patternOfWonder(wonder, builds.simd), options);
  return {
    wonder,
    engine,
    /** Runs on to a generation, and gives the population there. */
    at(generation) {
      engine.advance(BigInt(generation) - engine.generation);
      return Number(engine.population());
    },
    /** Runs on to where a caption comes up, which must say these words. */
    whenItSays(words) {
      const chapter = wonder.chapters.find(({ caption }) => caption.includes(words));
      if (!chapter) throw new Error(`no caption of ${id} says “${words}”`);
      return this.at(chapter.from);
    },
    cells: (within) => (within ? crop(engine.snapshot(), within) : engine.snapshot()),
  };
}

/** As sorted `x,y`, counted from a place. */
export function placesOf(cells, left = 0, top = 0, wanted = ALIVE) {
  return [...eachCell(cells)]
    .filter(({ state }) => state === wanted)
    .map(({ x, y }) => `${Number(x) - left},${Number(y) - top}`)
    .sort();
}
