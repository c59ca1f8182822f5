import { strToU8, zipSync } from 'fflate';
import { CLEAN_FUSE, FUSE, FUSE_RLE } from '../support/rule-files.ts';
import { expect, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';

const cellsOf = async (petri) =>
  /.*!/.exec(await petri.inApp((app) => app.board.bridge.call('write', 'rle')))[0];

async function expectAfterStep(petri, cells) {
  await petri.page.keyboard.press('n');
  await expect.poll(() => cellsOf(petri)).toBe(cells);
}

test('a link that is written by hand asks for a missing rule too', async ({
  petri,
  page,
  server,
}) => {
  await page.goto(`${server.url}#rle=B3A!&rule=Fuse`);
  await page.getByLabel('Paste the rule’s text').fill(FUSE);
  await petri.press('Use this rule');
  await petri.expectCount('Population', 4);
  await expectAfterStep(petri, 'CB2A!');
  await page.goto(`${server.url}#pattern=acorn&rule=Fuse:T20,20`);
  await petri.expectCount('Population', 7);
  expect(await petri.inApp((app) => app.board.status.value)).toMatchObject({
    rule: 'Fuse',
    topology: { width: 20 },
  });
});

test('a missing rule is asked for once, and goes with its world and its link', async ({
  petri,
  page,
  browser,
  server,
}) => {
  await petri.openFile('fuse.rle', FUSE_RLE);
  await expect(page.getByRole('dialog')).toContainText('This pattern runs in Fuse');
  await petri.expectAccessible('A rule is needed');
  await page.getByLabel('Paste the rule’s text').fill(FUSE.replace('2,a,b,c,d,3', '2,a,b,c,d,4'));
  await petri.press('Use this rule');
  await expect(page.getByRole('alert')).toHaveText(/line 12: there is no state "4"/);
  await page.getByLabel('Paste the rule’s text').fill(FUSE);
  await petri.press('Use this rule');
  await expect(page.getByText('Opened fuse.')).toBeVisible();
  await expectAfterStep(petri, 'CB2A!');

  await petri.reload();
  await petri.openFile('again.rle', FUSE_RLE.replace('B3A', 'B4A'));
  await petri.expectCount('Population', 5);

  const link = await petri.inApp((app) =>
    app.board.bridge.call('writeLink', {
      view: app.board.camera.view.value,
      width: 400,
      height: 800,
    }),
  );
  const elsewhere = await browser.newContext();
  const friend = await PetriPage.open(await elsewhere.newPage(), server.url + link, {
    newcomer: true,
  });
  await expect(friend.page.getByText('Opened again.')).toBeVisible();
  await expectAfterStep(friend, 'CB3A!');
  await elsewhere.close();
});

test('kept rules are listed, chosen by name and removed, and a world keeps its own', async ({
  petri,
  page,
}) => {
  const zip = zipSync({ 'fuse.rle': strToU8(FUSE_RLE), 'Fuse.rule': strToU8(FUSE) });
  await petri.openFile('fuse.zip', zip);
  await expect(page.getByText('Opened fuse.')).toBeVisible();
  await petri.openFile('Fuse.rule', CLEAN_FUSE);
  await expect(page.getByText('Kept the rule Fuse.')).toBeVisible();
  await expectAfterStep(petri, 'CB2A!');

  await petri.press('Menu', /^Rule/);
  await expect(petri.button('Fuse (earlier)')).toHaveAttribute('aria-pressed', 'true');
  await page.getByLabel('Notation or name').fill('fuse');
  await expect(petri.button('Fuse')).toHaveAttribute('aria-pressed', 'true');
  await petri.expectAccessible('Rule, with rule files');
  await petri.press('Use this rule');
  // At once, so that it is the journal that has the rule.
  await petri.reload();
  await expectAfterStep(petri, 'C.BA!');

  await petri.press('Menu', /^Rule/, 'Remove Fuse (earlier)', 'Remove Fuse');
  await expect(page.getByText('Removed Fuse.')).toBeVisible();
  await petri.press('Close');
  await expectAfterStep(petri, 'C2.B!');
  await petri.openFile('fuse.rle', FUSE_RLE);
  await expect(page.getByRole('heading', { name: 'A rule is needed' })).toBeVisible();
});
