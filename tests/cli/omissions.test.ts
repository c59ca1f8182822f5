import { expect, test } from 'vitest';
import { petri } from './petri.ts';

const INPUT = '#CXRLE Gen=5\n#N Blinker\n#O Anon\nx = 3, y = 1, rule = B36/S23:T8,8\n3o!';

test.each([
  ['cells', 'plaintext', ['the rule B36/S23:T8,8', 'the generation']],
  ['lif', 'Life 1.06', ['the generation, the name and the author']],
  ['rle', 'RLE', []],
])('--to %s says on stderr what it leaves out', async (format, title, parts) => {
  const lines = parts.map(
    (part) => `petri: stdin: warning: ${title} has no room for ${part}; RLE has\n`,
  );
  const result = await petri(['-c', '0', '--to', format], { input: INPUT });
  expect(result).toMatchObject({ status: 0, stderr: lines.join('') });
});
