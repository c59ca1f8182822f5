import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { Hand } from './hand.ts';
import { saveGunIn } from './saved-gun.ts';

/** The app in one tab, as a test sees it. */
export class PetriPage {
  static async open(page, url, { newcomer = false } = {}) {
    if (!newcomer) await saveGunIn(page);
    const petri = Object.assign(new PetriPage(), { page, hand: await Hand.over(page) });
    await page.addInitScript(noteGoingBack);
    await page.goto(url);
    await petri.ready();
    return petri;
  }

  async ready() {
    await expect(this.page.locator('main')).toHaveAttribute('aria-busy', 'false');
    await expect(this.page.locator('canvas')).toHaveAttribute('style', /matrix/);
  }

  /** A sheet that closes goes back in the history, which would cancel a reload that is under way. */
  async reload() {
    await this.page.evaluate(() => {
      history.go = () => {};
      return window.goneBack;
    });
    await this.page.reload();
    await this.ready();
  }

  /** Runs a function of the page's `App`. */
  async inApp(task, argument) {
    const app = await this.page.evaluateHandle(() => document.querySelector('petri-app').app);
    return app.evaluate(task, argument);
  }

  button(name) {
    const scope = this.page.locator('dialog[open], main:not(:has(dialog[open]))');
    return scope.getByRole('button', { name, exact: typeof name === 'string' });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async count(name) {
    const text = await this.page.locator('.counters span', { hasText: name }).textContent();
    return Number(text.replace(/\D/g, ''));
  }

  async expectCount(name, value) {
    await expect.poll(() => this.count(name)).toBe(value);
  }

  async expectAccessible(screen) {
    const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    expect(found, screen).toEqual([]);
  }

  async newWorld(edges = 'Unbounded', width, height = width) {
    await this.press('Menu', 'New world', edges);
    if (width) await this.page.getByLabel('Width').fill(String(width));
    if (width) await this.page.getByLabel('Height').fill(String(height));
    await this.press('Create');
    await expect(this.page.locator('dialog')).toBeHidden();
  }

  async openFile(name, contents) {
    await this.press('Menu');
    const picker = this.page.waitForEvent('filechooser');
    await this.press('Open a file');
    await (await picker).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });
  }

  /** Every live cell, as sorted `x,y`. */
  async cells() {
    const list = await this.inApp((app) => app.board.bridge.call('write', 'life106'));
    return [...list.matchAll(/^(-?\d+) (-?\d+)$/gm)].map(([, x, y]) => `${x},${y}`).sort();
  }

  async expectCells(...cells) {
    await expect.poll(() => this.cells()).toEqual(cells.sort());
  }

  /** Takes places on the board to the screen, and back, as of the next frame. */
  async view() {
    const { matrix, scale, degrees } = await this.inApp(async (app) => {
      await new Promise(requestAnimationFrame);
      const { origin, matrix, lattice } = app.board.camera.view.value;
      const { a, b, c, d, e, f } = new DOMMatrix()
        .translate(innerWidth / 2, innerHeight / 2)
        .multiply(new DOMMatrix(matrix))
        .multiply(
          new DOMMatrix(lattice === 'hexagonal' ? [1, 0, -0.5, 0.75 ** 0.5, 0, 0] : undefined),
        )
        .translate(-Number(origin.x), -Number(origin.y));
      const degrees = (Math.atan2(b, a) * 180) / Math.PI;
      return { matrix: [a, b, c, d, e, f], scale: Math.hypot(a, b), degrees };
    });
    const [a, b, c, d, e, f] = matrix;
    return {
      scale,
      degrees,
      toScreen: ([x, y]) => [a * x + c * y + e, b * x + d * y + f],
      toBoard: ([x, y]) =>
        [d * (x - e) - c * (y - f), a * (y - f) - b * (x - e)].map((at) => at / (a * d - b * c)),
    };
  }

  async middleOf(x, y) {
    return (await this.view()).toScreen([x + 0.5, y + 0.5]);
  }

  async settled() {
    await expect.poll(() => this.inApp((app) => app.board.animator.animating)).toBe(false);
  }

  /**
   * Waits until a sheet has risen and is on the screen. The browser decides what a touch may do by
   * the last frame that it drew, and no finger is quicker than that.
   */
  async atRest() {
    await this.page.locator('dialog').evaluate(async (sheet) => {
      await Promise.allSettled(sheet.getAnimations().map(({ finished }) => finished));
      await new Promise(requestAnimationFrame);
    });
    await this.hand.cdp.send('Page.captureScreenshot', { format: 'jpeg', quality: 0 });
  }

  /** What the screen really shows at a place, as red, green and blue. */
  async colourAt([x, y]) {
    const clip = { x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 };
    const png = [...(await this.page.screenshot({ clip }))];
    return this.page.evaluate(async (bytes) => {
      const pen = new OffscreenCanvas(1, 1).getContext('2d');
      pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    }, png);
  }
}

function noteGoingBack() {
  const { go } = history;
  history.go = (steps) => {
    window.goneBack = new Promise((resolve) => {
      addEventListener('popstate', () => resolve(), { once: true });
      // Where the history has been reset, there is nowhere to go.
      setTimeout(resolve, 2000);
    });
    go.call(history, steps);
  };
}
