// WebDriver sends these to the page as text, so each stands alone.

/** What is shown and matches, in shadow roots too. Under an open dialog, nothing else counts. */
export function findShown(selector) {
  const below = (node) =>
    [...(node.shadowRoot?.children ?? []), ...node.children].flatMap((it) => [it, ...below(it)]);
  const dialog = below(document.body).find((it) => it.matches('dialog[open]'));
  const textOf = (node) => {
    if (node instanceof Text) return node.data;
    if (!(node instanceof Element) || node.matches('style, [aria-hidden=true]')) return '';
    const children =
      node.assignedNodes?.({ flatten: true }) ?? (node.shadowRoot ?? node).childNodes;
    const text = [...children].map(textOf).join('');
    return getComputedStyle(node).display === 'inline' ? text : ` ${text} `;
  };
  const tidy = (text) => text.replace(/\s+/g, ' ').trim();
  return (dialog ? [dialog, ...below(dialog)] : below(document.body))
    .filter((it) => it.matches(selector) && it.checkVisibility({ visibilityProperty: true }))
    .map((element) => ({
      element,
      name: tidy(element.ariaLabel ?? textOf(element.labels?.[0] ?? element)),
      text: tidy(textOf(element)),
    }));
}

/** The middle of an element, once it is enabled, at rest and under nothing else. */
export async function reachablePlace(element) {
  const middle = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const before = middle();
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const hit = element.getRootNode().elementFromPoint(...before);
  const isReady = !element.disabled && element.contains(hit) && `${middle()}` === `${before}`;
  return isReady ? before : null;
}

/** They are kept where they outlast a reload. */
export function recordErrors() {
  const record = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ''}${error}\n`);
  addEventListener('error', ({ message }) => record(message));
  addEventListener('unhandledrejection', ({ reason }) => record(reason));
}

export async function colourIn(png, [x, y]) {
  const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
  const pen = new OffscreenCanvas(1, 1).getContext('2d');
  pen.drawImage(await createImageBitmap(new Blob([bytes])), -Math.floor(x), -Math.floor(y));
  return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}
