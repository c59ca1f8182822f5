import { examplesIn } from '../support/manual.ts';
import { expect, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';

test.use({ newcomer: true, contextOptions: { reducedMotion: 'no-preference' } });

const statusOf = (petri) =>
  petri.inApp(({ board }) => {
    const { name, rule, speed, running } = board.status.value;
    return { name, rule, speed, running };
  });

test('the manual’s links open, with no first screen, and only once', async ({ page, server }) => {
  const [acorn, pentomino, glider] = examplesIn('embedding', 'text')[0]
    .replaceAll('https://example.org/', server.url)
    .split('\n');
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  const petri = await PetriPage.open(page, acorn, { newcomer: true });
  await expect
    .poll(() => statusOf(petri))
    .toEqual({ name: 'Acorn', rule: 'B3/S23', speed: 15, running: false });
  expect(requested.filter((url) => url.includes('kaleidoscope'))).toEqual([]);
  expect(page.url()).toBe(server.url);

  await page.goto(pentomino);
  await petri.ready();
  await expect
    .poll(() => statusOf(petri))
    .toMatchObject({ rule: 'B36/S23', speed: 60, running: true });
  // Only the fragment differs, so no page is loaded.
  await page.goto(glider);
  await expect
    .poll(() => statusOf(petri))
    .toMatchObject({ rule: 'B3/S23', speed: 4, running: true });
  await page.goto(`${server.url}#rle=3o!&rule=B9`);
  await expect(page.getByRole('alert')).toHaveText(/Could not open the link: .*B9/);
  await petri.expectCount('Population', 5);
  await page.goto(`${server.url}#rle=%23C [[ GPS 3 ]]%0A4o!`);
  await expect.poll(() => statusOf(petri)).toMatchObject({ speed: 3 });
  await page.goto(`${server.url}#rle=3o!`);
  await petri.expectCount('Population', 3);
  expect((await statusOf(petri)).speed, 'a link’s or a script’s speed is its own').toBe(15);
});

test('a pattern’s script sets the view, runs, tracks and stops, and its label outlasts a reload', async ({
  page,
  petri,
}) => {
  const script =
    'AUTOSTART GPS 30 STEP 2 ZOOM 10 X 4 Y -6 TRACK 1/4 1/4 STOP 20 LABEL 1 -3 10 "At #G"';
  await petri.openFile('glider.rle', `x = 3, y = 3\nbo$2bo$3o!\n[[ ${script} ]]`);
  const label = page.locator('petri-overlay text');
  await expect(label).toHaveText('At 20');
  await expect.poll(() => statusOf(petri)).toMatchObject({ speed: 60, running: false });
  const { scale, toBoard } = await petri.view();
  const [right, down] = await petri.inApp((app) => app.board.visibleArea().middle);
  expect([scale, ...toBoard([195 + right, 422 + down])]).toEqual(
    [10, 10, 0].map((each) => expect.closeTo(each)),
  );

  await petri.inApp((app) => app.board.bridge.call('save'));
  await petri.reload();
  await expect(label).toHaveText('At 20');
  expect((await statusOf(petri)).running).toBe(false);
  await petri.press('Clear');
  await expect(label).toBeHidden();
  await petri.press('Undo');
  await expect(label).toBeVisible();
  await petri.newWorld();
  await expect(label).toBeHidden();
});
