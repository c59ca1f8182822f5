import { strToU8, zipSync } from 'fflate';
import { LIBRARY, patternOf } from '../../src/library/library.ts';
import { writePattern } from '../../src/formats/write.ts';

/** A zip of texts or bytes by their paths. The same files always give the same bytes. */
export function zipOf(files, level = 6) {
  const entries = Object.entries(files).map(([path, contents]) => [
    path,
    typeof contents === 'string' ? strToU8(contents) : contents,
  ]);
  return zipSync(Object.fromEntries(entries), { level, mtime: '2000-01-01' });
}

/** So many of the library's patterns, numbered, over and over. As in LifeWiki, each is in every format. */
export function manyPatterns(count, formats = ['rle', 'cells']) {
  const life = LIBRARY.filter(({ rule }) => rule === 'B3/S23')
    .slice(0, count)
    .map(patternOf);
  const files = Array.from({ length: count }, (_, index) => {
    const pattern = life[index % life.length];
    const named = { ...pattern, name: `${pattern.name} no${index}` };
    return formats.map((format) => [`all/${index}.${format}`, writePattern(named, format)]);
  });
  return Object.fromEntries(files.flat());
}
