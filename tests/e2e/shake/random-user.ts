import { createHash } from 'node:crypto';
import { expect } from '@playwright/test';
import { saved } from '../support/saves.ts';
import { Dice } from './dice.ts';
import { installProbe } from './probe.ts';

/** Petri catches most errors to show them, so a bug may surface as a message in these words. */
const SOUNDS_LIKE_A_BUG =
  /undefined|null|NaN|\[object|is not (a function|iterable|defined)|BigInt|Invalid|Failed to|out of bounds|call stack|crashed|cannot run|not being saved|saved as a copy|saved world could not/;

/** Someone who uses the app at random, and notices when it breaks. */
export class RandomUser {
  offline = false;
  /** Each move so far, to say what led to a failure. */
  diary = [];
  errors = [];
  /** The path that the next file picker gets. Without one, it is dismissed. */
  fileToChoose;

  static async at(petri, seed) {
    const { page, hand } = petri;
    const user = Object.assign(new RandomUser(), { petri, page, hand, dice: new Dice(seed) });
    page.on('pageerror', (error) => user.errors.push(error.stack ?? error.message));
    page.on('filechooser', (chooser) => user.answer(chooser).catch(() => 'reloaded'));
    // A swipe can mean Back, which must not lead to the blank page that the tab began with.
    await hand.cdp.send('Page.resetNavigationHistory');
    await user.attach();
    return user;
  }

  /** @param habits pairs of a move and how often it is made. */
  async act(habits) {
    const move = this.dice.pick(habits.flatMap(([move, weight]) => Array(weight).fill(move)));
    this.diary.push(move.name);
    try {
      const detail = await move(this);
      if (detail) this.diary.push(`${this.diary.pop()}: ${detail}`);
      await this.expectNoBug();
    } catch (error) {
      console.log(`Move ${this.diary.length} failed. The last were:`, this.diary.slice(-20));
      console.log('The app saw:', await this.page.evaluate(() => window.probe?.trail()));
      throw error;
    }
  }

  async expectNoBug() {
    const problems = await this.page.evaluate(() => window.probe.takeProblems());
    const bugs = [...this.errors, ...problems.filter((text) => SOUNDS_LIKE_A_BUG.test(text))];
    if (bugs.length > 0) throw new Error(bugs.join('\n'));
  }

  inApp(task, argument) {
    return this.app.evaluate(task, argument);
  }

  calm() {
    return this.page.evaluate(() => window.probe.calm());
  }

  async reload() {
    expect(await saved(this.petri)).toBe(true);
    await this.expectNoBug();
    const inRoom = this.page.url().includes('room=');
    await this.petri.reload();
    await this.attach();
    if (inRoom) await expect(this.petri.button(/\d+ here/)).toBeVisible();
  }

  somewhere() {
    const { width, height } = this.page.viewportSize();
    return [this.dice.between(0.15, 0.85) * width, this.dice.between(0.15, 0.75) * height];
  }

  reach(selector) {
    return this.page.evaluate((how) => window.probe.reach(...how), [selector, this.dice.roll()]);
  }

  async tapOneOf(selector) {
    const control = await this.reach(selector);
    if (!control) return undefined;
    await this.hand.tap(middleOf(control));
    return control.name;
  }

  /** Where a button is, for a tap that does not count as a repeat of the last. */
  async placeOf(name) {
    const button = this.petri.button(name);
    await button.click({ trial: true });
    await this.calm();
    const place = middleOf(await button.boundingBox());
    // After a sheet was flung, the browser takes the next touch for stopping it, and clicks nothing.
    await this.hand.down({ a: place });
    await this.hand.cancel();
    this.hand.rest(400);
    return place;
  }

  doubleTap(place) {
    return this.hand.taps([place, place], this.dice.between(90, 200));
  }

  async answer(chooser) {
    const file = this.fileToChoose;
    this.fileToChoose = undefined;
    if (file) await chooser.setFiles(file);
    await dismiss(chooser.element());
  }

  async closeSheet() {
    await this.calm();
    await this.inApp((app) => app.sheet.close());
    // A pinch on a sheet magnifies the page, and Playwright's clicks would then miss.
    await this.hand.cdp.send('Emulation.setPageScaleFactor', { pageScaleFactor: 1 });
  }

  async openSheet(name) {
    await this.closeSheet();
    await this.inApp((app, name) => app.sheet.open(name), name);
    await this.page.locator('dialog[open]').waitFor();
  }

  /** Leaves any room, pauses, and gives all that must never be lost. */
  async ownWorld() {
    await this.page.evaluate(() => window.probe.finishErrands());
    await this.closeSheet();
    if (await this.inApp((app) => app.board.status.value.storedOn === 'server')) {
      await this.openSheet('room');
      await this.petri.press('Leave the room');
      await this.calm();
    }
    const { cells, ...facts } = await this.inApp(async (app) => {
      // A soup of Discover would go on to its find by itself.
      if (app.mode.value?.isScene) app.enter(undefined);
      await app.board.apply({ type: 'pause' });
      // A wonder or a soup that was only looked at is rightly not saved. An edited one must be.
      if (!app.board.status.value.canUndo) await app.board.bridge.call('keepOpenWorld');
      const bounds = await app.board.bridge.call('bounds');
      const { name, rule, topology, generation, population } = app.board.status.value;
      // A world too large to spell out is known by its population and bounds.
      const cells =
        population < 200_000n ? await app.board.bridge.call('write', 'rle').catch(String) : '';
      return { name, rule, topology, generation, population, bounds, cells };
    });
    return { ...facts, cells: createHash('sha1').update(cells).digest('hex') };
  }

  async attach() {
    this.app = await this.page.evaluateHandle(() => document.querySelector('petri-app').app);
    await this.inApp(installProbe);
  }
}

export const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

/** A handle to a picker would keep the whole sheet that opened it in memory. */
async function dismiss(picker) {
  await picker.evaluate((input) => input.remove());
  await picker.dispose();
}
