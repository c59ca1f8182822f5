import { expect, test } from 'vitest';
import { petri } from './petri.ts';

test('a result that is too large to read back is written, with a warning', async () => {
  // Each of these cells takes a line of 600 digits.
  const far = 10n ** 299n;
  const rle = `#CXRLE Pos=${far},${far}\nx = 230000, y = 1\n230000o!`;
  const { status, stderr } = await petri(['-c', '0', '--to', 'lif', '-o', '/dev/null'], {
    input: rle,
  });
  expect(stderr).toBe(
    'petri: stdin: warning: Petri cannot read this result back: it has more than the limit of 128 MB\n',
  );
  expect(status).toBe(0);
});
