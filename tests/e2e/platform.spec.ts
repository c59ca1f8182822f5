// What only a device can do, against stand-ins for its side of each API.
import { expect, GLIDER_RLE, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';
import { saved, saves } from './support/saves.ts';
import { servePetri } from './support/serve.ts';

test.describe('installing', () => {
  /** The browser shows a banner of its own unless the event is cancelled. */
  const offer = (page, outcome) =>
    page.evaluate((outcome) => {
      const prompt = async () => {
        window.prompts = (window.prompts ?? 0) + 1;
        if (outcome === 'accepted') dispatchEvent(new Event('appinstalled'));
        return { outcome };
      };
      const event = new Event('beforeinstallprompt', { cancelable: true });
      return { banner: dispatchEvent(Object.assign(event, { prompt })) };
    }, outcome);

  test('a declined offer is not used again, and an accepted one ends Install', async ({
    petri,
    page,
  }) => {
    expect(await offer(page, 'dismissed')).toEqual({ banner: false });
    await petri.press('Menu', /^Install/, /^Install/);
    await expect(page.getByText(/Look in the browser’s menu/)).toBeVisible();
    expect(await page.evaluate(() => window.prompts)).toBe(1);

    await offer(page, 'accepted');
    await petri.press('Install');
    await expect(page.getByText('Petri is installed.')).toBeVisible();
    await petri.press('Close', 'Menu');
    await expect(petri.button(/^Share/)).toBeVisible();
    await expect(petri.button(/^Install/)).toHaveCount(0);
  });
});

test.describe('the share sheet', () => {
  /** Like a real one, it opens only during a tap. `window.refusal` names the error that it ends in. */
  test.beforeEach(({ context }) =>
    context.addInitScript(() => {
      window.shared = [];
      navigator.canShare = () => true;
      navigator.share = async (data) => {
        window.shared.push(data);
        const refusal = navigator.userActivation.isActive ? window.refusal : 'NotAllowedError';
        if (refusal) throw new DOMException('The sheet said no', refusal);
      };
    }),
  );

  const refuseWith = (page, name) => page.evaluate((name) => void (window.refusal = name), name);

  async function sharedFile(page) {
    await page.waitForFunction(() => window.shared.length > 0);
    const { bytes, ...file } = await page.evaluate(async () => {
      const [file] = window.shared[0].files;
      const bytes = [...new Uint8Array(await file.arrayBuffer())];
      return { name: file.name, type: file.type, bytes };
    });
    return { ...file, contents: Buffer.from(bytes) };
  }

  test('is given a large world as a file that opens whole', async ({ petri, page }) => {
    await petri.newWorld('Wrapping', 600);
    await petri.press('Random');
    await expect.poll(() => petri.count('Population')).toBeGreaterThan(0);
    const population = await petri.count('Population');
    await petri.press('Menu', /^Share/, 'Share as a file');
    const { name, contents } = await sharedFile(page);

    await petri.press('Close', 'Clear');
    await petri.expectCount('Population', 0);
    await petri.openFile(name, contents);
    await petri.expectCount('Population', population);
  });

  test('is given a picture, which is downloaded only if the sheet refuses it', async ({
    petri,
    page,
  }) => {
    const downloads = [];
    page.on('download', (download) => downloads.push(download.suggestedFilename()));
    await petri.press('Menu', /^Share/, /^Export a picture/, 'PNG', 'Make the picture', 'Share');
    const { name, type, contents } = await sharedFile(page);
    expect([type, contents.toString('latin1', 1, 4)]).toEqual(['image/png', 'PNG']);

    await refuseWith(page, 'AbortError');
    await petri.press('Share');
    await refuseWith(page, 'NotAllowedError');
    await petri.press('Change', 'SVG', 'Make the picture', 'Share');
    await expect.poll(() => downloads).toEqual([name.replace('.png', '.svg')]);
  });

  test('may be closed unused, but says when it refuses a link', async ({ petri, page }) => {
    await refuseWith(page, 'AbortError');
    await petri.press('Menu', /^Share/, 'Share');
    await page.waitForFunction(() => window.shared.length === 1);
    await expect(page.getByText(/Could not share/)).toHaveCount(0);
    await refuseWith(page, 'NotAllowedError');
    await petri.press('Share');
    await expect(page.getByText(/Could not share/)).toBeVisible();
  });
});

test('files launched into the running app open, and one that has gone is named', async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    const value = { setConsumer: (consume) => (window.launch = consume) };
    Object.defineProperty(window, 'launchQueue', { value });
  });
  const petri = await PetriPage.open(page, server.url);
  await page.waitForFunction(() => window.launch);
  await page.evaluate(async (text) => {
    const folder = await navigator.storage.getDirectory();
    const files = await Promise.all(
      ['gone.rle', 'glider.rle'].map((name) => folder.getFileHandle(name, { create: true })),
    );
    await new Blob([text]).stream().pipeTo(await files[1].createWritable());
    await folder.removeEntry('gone.rle');
    window.launch({ files });
  }, GLIDER_RLE);
  await expect(page.getByText(/Could not open gone\.rle/)).toBeVisible();
  await petri.expectCount('Population', 5);
  await saved(petri);
  expect((await saves(page)).map(({ name }) => name)).toEqual(['Gosper glider gun', 'Glider']);
});

test.describe('the share target', () => {
  test.use({ installable: true });

  /** Posts the fields as the manifest tells the system to. */
  const shareTo = (page, fields) =>
    page.evaluate(async (fields) => {
      const manifest = await (await fetch('manifest.webmanifest')).json();
      const { action, method, enctype, params } = manifest.share_target;
      const form = Object.assign(document.createElement('form'), { action, method, enctype });
      for (const [field, value] of Object.entries(fields)) {
        form.append(
          Object.assign(document.createElement('textarea'), { name: params[field], value }),
        );
      }
      document.body.appendChild(form).submit();
    }, fields);

  test('takes text and links, with no network', async ({ page }) => {
    const host = await servePetri();
    const petri = await PetriPage.open(page, host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller).finally(host.stop);
    await petri.press('Menu', /^Share/);
    const link = await page.getByLabel('The link holds').inputValue();

    await shareTo(page, { title: 'A post', text: `Look at this:\n${GLIDER_RLE}` });
    await expect(page.getByText('Opened Glider.')).toBeVisible();
    await petri.expectCount('Population', 5);
    await shareTo(page, { text: 'My gun', url: link });
    await petri.expectCount('Population', 36);
    await expect(page).toHaveURL(host.url);
  });
});

test.describe('an app that is ended in the background', () => {
  /** A phone says that the page is hidden, later freezes it, and ends it with no event at all. */
  async function endInBackground({ page, hand }, meanwhile) {
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    const result = await meanwhile?.();
    await hand.cdp.send('Page.setWebLifecycleState', { state: 'frozen' });
    const crashed = page.waitForEvent('crash');
    hand.cdp.send('Page.crash').catch(() => undefined);
    await crashed;
    return result;
  }

  test('saves a running world as it is hidden, and opens it with no warning', async ({
    petri,
    page,
    context,
    server,
  }) => {
    await saved(petri);
    // No save is then due to a timer.
    await page.workers()[0].evaluate(() => {
      const { setTimeout } = self;
      self.setTimeout = (task, delay) => (delay >= 200 ? 0 : setTimeout(task, delay));
    });
    await petri.press('Play');
    await expect.poll(() => petri.count('Generation')).toBeGreaterThan(5);
    const cells = await endInBackground(petri, async () => {
      await expect.poll(async () => Number((await saves(page))[0].generation)).toBeGreaterThan(5);
      return petri.cells();
    });

    const next = await PetriPage.open(await context.newPage(), server.url);
    await next.expectCells(...cells);
    expect(await next.inApp((app) => app.notices.shown.value)).toEqual([]);
  });

  test('keeps an edit that there was no time to save', async ({ blank, page, context, server }) => {
    await saved(blank);
    await page.workers()[0].evaluate(() => {
      IDBDatabase.prototype.transaction = () => {
        for (;;);
      };
    });
    await blank.hand.tap(await blank.middleOf(2, 1));
    await endInBackground(blank);

    const next = await PetriPage.open(await context.newPage(), server.url);
    await next.expectCells('2,1');
  });
});
