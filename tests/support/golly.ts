import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strobes } from '../../src/core/rules/life-like.ts';
import { readPattern } from '../../src/formats/read.ts';

/**
 * Golly runs the text, and saves it as Macrocell, its only output that keeps the position. Only
 * its QuickLife runs rules that strobe, and that writes RLE, as Larger than Life does: then the position is lost.
 */
export function throughGolly(text, { rule }, folder, untilGeneration = 0n) {
  const algorithm = algorithmFor(rule);
  const hashes = /HashLife|Generations/.test(algorithm);
  const [input, output] = ['in', hashes ? 'out.mc' : 'out.rle'].map((name) => join(folder, name));
  writeFileSync(input, text);
  execFileSync('bgolly', ['-a', algorithm, '-m', `${untilGeneration}`, '-o', output, input], {
    stdio: 'pipe',
  });
  return readPattern(readFileSync(output)).pattern;
}

function algorithmFor(rule) {
  if (rule.kind === 'larger-than-life') return 'Larger than Life';
  return rule.states > 2 ? 'Generations' : strobes(rule) ? 'QuickLife' : 'HashLife';
}
