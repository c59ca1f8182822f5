import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strobes } from '../../src/core/rules/life-like.ts';
import { readPattern } from '../../src/formats/read.ts';

/**
 * Golly runs the text, and saves it as Macrocell, its only output that keeps the position. Only
 * its QuickLife runs rules that strobe, and that writes RLE: then the position is lost.
 */
export function throughGolly(text, { rule }, folder, untilGeneration = 0n) {
  const algorithm = rule.states > 2 ? 'Generations' : strobes(rule) ? 'QuickLife' : 'HashLife';
  const [input, output] = ['in', strobes(rule) ? 'out.rle' : 'out.mc'].map((name) =>
    join(folder, name),
  );
  writeFileSync(input, text);
  execFileSync('bgolly', ['-a', algorithm, '-m', `${untilGeneration}`, '-o', output, input], {
    stdio: 'pipe',
  });
  return readPattern(readFileSync(output)).pattern;
}
