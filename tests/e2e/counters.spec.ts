import { expect, test } from './support/fixtures.ts';

/** Each way in which the counters are cut, or lie over another control. */
function faultsOf(counters) {
  const box = (element) => element.getBoundingClientRect();
  const shell = counters.getRootNode().host.getRootNode();
  const neighbours = [
    counters.getRootNode().querySelector('.buttons'),
    shell.querySelector('petri-dock').shadowRoot.querySelector('.fit'),
  ];
  const own = box(counters);
  const overlaps = ({ left, right, top, bottom }) =>
    left < own.right && right > own.left && top < own.bottom && bottom > own.top;
  const isCut = (part) => part.scrollWidth > part.clientWidth + 1 && part.matches('b');
  const isElided = (part) =>
    part.scrollWidth > part.clientWidth && getComputedStyle(part).textOverflow === 'ellipsis';
  const parts = [...counters.querySelectorAll('small, b')];
  return [
    ...neighbours.filter((other) => overlaps(box(other))).map((other) => `over ${other.className}`),
    ...parts
      .filter((part) => isCut(part) || isElided(part) || box(part).right > own.right - 4)
      .map((part) => `cut ${part.textContent}`),
  ];
}

test('the counters are whole and clear of the buttons, at any length and text size', async ({
  petri,
  page,
}) => {
  for (const textSize of ['100%', '150%', '200%']) {
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), textSize);
    for (const width of [320, 360, 390, 700]) {
      await page.setViewportSize({ width, height: 800 });
      for (const count of [36n, 1_234_567n, 888_888_888_888n]) {
        await petri.inApp(
          ({ board: { status } }, count) =>
            (status.value = { ...status.value, generation: count, population: count }),
          count,
        );
        const faults = await page.locator('.counters').evaluate(faultsOf);
        expect(faults, `${count} at ${width} px and ${textSize}`).toEqual([]);
      }
    }
  }
});
