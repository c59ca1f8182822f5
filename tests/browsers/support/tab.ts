import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { error, until } from 'selenium-webdriver';
import { Pointer } from 'selenium-webdriver/lib/input.js';
import { PetriPage } from '../../e2e/support/petri-page.ts';
import { colourIn, findShown, reachablePlace, recordErrors } from './in-page.ts';

/** Any sooner, and the app would take a tap for the second of a double tap. */
const BETWEEN_TAPS_MS = 450;

/** A browser's tab, driven through WebDriver. It reads the board as `PetriPage` does. */
export class Tab {
  cells = PetriPage.prototype.cells;
  expectCells = PetriPage.prototype.expectCells;
  view = PetriPage.prototype.view;
  middleOf = PetriPage.prototype.middleOf;
  settled = PetriPage.prototype.settled;

  constructor({ driver, pointer }, appUrl) {
    Object.assign(this, { driver, pointer, appUrl });
  }

  run(task, ...parameters) {
    return this.driver.executeScript(task, ...parameters);
  }

  /** Runs a function of the page's `App`. */
  inApp(task) {
    return this.run(`return (${task})(document.querySelector('petri-app').app)`);
  }

  async visit(url) {
    await this.driver.get(url);
    await this.run(recordErrors);
  }

  async open(query = '') {
    await this.visit(this.appUrl + query);
    await this.ready();
  }

  /** WebDriver's own refresh is a hard one in Firefox, which passes the service worker by. */
  async reload() {
    const page = await this.driver.findElement({ css: 'html' });
    await this.run(() => void setTimeout(() => location.reload()));
    await this.driver.wait(until.stalenessOf(page));
    await this.run(recordErrors);
    await this.ready();
  }

  ready() {
    const started = () => document.querySelector('petri-app')?.app?.started.value;
    return expect.poll(() => this.run(started)).toBe(true);
  }

  async errors() {
    return (await this.run(() => sessionStorage.errors ?? '')).split('\n').filter(Boolean);
  }

  async text(selector = 'dialog, main') {
    return (await this.run(findShown, selector)).map(({ text }) => text).join('\n');
  }

  expectText(text, selector) {
    return expect.poll(() => this.text(selector)).toMatch(text);
  }

  async count(name) {
    const [, digits] = RegExp(`${name} ?([\\d,]+)`).exec(await this.text('.counters')) ?? [];
    return Number(digits?.replaceAll(',', ''));
  }

  expectCount(name, value) {
    return expect.poll(() => this.count(name)).toBe(value);
  }

  /** Waits until the first control of that name can be reached. */
  async find(name, selector = 'button') {
    const isNamed = (it) => (name instanceof RegExp ? name.test(it.name) : it.name === name);
    let found;
    const look = async () => {
      const { element } = (await this.run(findShown, selector)).find(isNamed) ?? {};
      found = { element, place: element && (await this.run(reachablePlace, element)) };
      return found.place;
    };
    await expect
      .poll(() => look().catch(unlessReplaced), { message: `${selector} "${name}" is in reach` })
      .toBeTruthy();
    return found;
  }

  async press(...names) {
    for (const name of names) await this.tap((await this.find(name)).place);
  }

  async type(name, text) {
    await (await this.find(name, 'input, textarea')).element.sendKeys(text);
  }

  /** Each path is the places that one finger passes. A mouse has only one. */
  async touch(...paths) {
    const actions = this.driver.actions({ async: true });
    for (const [index, [first, ...rest]] of paths.entries()) {
      const finger = new Pointer(`${this.pointer} ${index}`, this.pointer);
      const to = ([x, y], duration) =>
        finger.move({ x: Math.round(x), y: Math.round(y), duration });
      const moves = rest.map((place) => to(place, 100));
      // It rests before it lifts, or the board would fly on.
      if (moves.length > 0) moves.push({ type: 'pause', duration: 300 });
      const wait = { type: 'pause', duration: BETWEEN_TAPS_MS };
      actions.insert(finger, wait, to(first, 0), finger.press(), ...moves, finger.release());
    }
    await actions.perform();
  }

  tap(place) {
    return this.touch([place]);
  }

  async tapCell(x, y) {
    await this.tap(await this.middleOf(x, y));
  }

  /** By a pinch, or by the wheel. */
  zoomIn([x, y]) {
    if (this.pointer === 'mouse') return this.driver.actions().scroll(x, y, 0, -240).perform();
    const finger = (side) => [30, 45, 60].map((reach) => [x + side * reach, y]);
    return this.touch(finger(-1), finger(1));
  }

  /** What the screen really shows in a cell, as red, green and blue. */
  async colourOf(x, y) {
    return this.run(colourIn, await this.driver.takeScreenshot(), await this.middleOf(x, y));
  }

  async screenshot(name) {
    writeFileSync(
      test.info().outputPath(`${name}.png`),
      await this.driver.takeScreenshot(),
      'base64',
    );
  }
}

/** Lit may replace an element between two calls. */
function unlessReplaced(failure) {
  if (!(failure instanceof error.StaleElementReferenceError)) throw failure;
}
