import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLEAN_FUSE, FUSE, FUSE_RLE } from '../support/rule-files.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { petri } from './petri.ts';

test('a rule file beside the pattern comes before those of --rule-dir', async () => {
  const beside = join(scratchFolder({ 'a.rle': FUSE_RLE, 'Fuse.rule': FUSE }), 'a.rle');
  const alone = join(scratchFolder({ 'b.rle': FUSE_RLE }), 'b.rle');
  const dirs = [
    '--rule-dir',
    scratchFolder({ 'Fuse.rule': CLEAN_FUSE }),
    '--rule-dir',
    scratchFolder(),
  ];
  const { stdout } = await petri([beside, alone, '-c', '2', ...dirs]);
  expect(stdout.match(/.*!/g)).toEqual(['2CBA!', 'BA!']);
  expect(stdout).not.toContain('@RULE');
});

test('a rule that came within the pattern goes on with it', async () => {
  const first = await petri([], { input: FUSE_RLE + FUSE });
  expect((await petri([], { input: first.stdout })).stdout).toContain('2CBA!\n\n@RULE Fuse');
});

test('-r takes the name of a rule file, and render draws in its colours', async () => {
  const cwd = scratchFolder({ 'Fuse.rule': FUSE });
  const input = 'x = 4, y = 1, rule = WireWorld\nB3A!';
  const { status } = await petri(['render', '-r', 'Fuse', '-o', 'a.svg'], { cwd, input });
  expect(status).toBe(0);
  expect(readFileSync(join(cwd, 'a.svg'), 'utf8')).toContain('255,40,40');
});

test.each([
  [[], 65, /^petri: a\.rle:1: "Fuse" .* Fuse\.rule, beside the pattern or in a --rule-dir\n$/],
  [['--rule-dir', 'nowhere'], 64, /nowhere.*no such folder/],
  [['-r', 'Broken'], 65, /^petri: Broken\.table:2: a rule has 2 to 256 states, not "1"\n$/],
])('info %j exits %i', async (args, status, stderr) => {
  const cwd = scratchFolder({ 'a.rle': FUSE_RLE, 'Broken.table': '\nn_states:1' });
  expect(await petri(['info', 'a.rle', ...args], { cwd })).toMatchObject({
    status,
    stderr: expect.stringMatching(stderr),
  });
});
