import { buildBanner } from '../../../banner/banner.ts';
import { writePattern } from '../../../formats/write.ts';
import { nodeEngines } from '../../../node/engines.ts';

export async function banner(words: readonly string[]): Promise<void> {
  process.stdout.write(writePattern(buildBanner(words.join(' '), await nodeEngines()), 'rle'));
}
