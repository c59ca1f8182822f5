/** Spells a key press as shortcuts are written: `f`, `?`, `Space`, `Shift+ArrowUp`, `Mod+z`. */
export function chordOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const name = key === ' ' ? 'Space' : key.length === 1 ? key.toLowerCase() : key;
  // Layouts differ in which symbols need Shift or AltGr, so a symbol stands for itself.
  const symbol = /^[^a-z]$/.test(name);
  const command = metaKey || (ctrlKey && !(symbol && altKey));
  const held = [command && 'Mod', !symbol && altKey && 'Alt', !symbol && shiftKey && 'Shift'];
  return [...held.filter(Boolean), name].join('+');
}

function isWithin(event: Event, selector: string): boolean {
  return event.composedPath().some((node) => node instanceof Element && node.matches(selector));
}

/** Typing and pasting there are about text, not cells. */
export function isInTextField(event: Event): boolean {
  return isWithin(event, 'textarea, input:not([type=range], [type=radio], [type=checkbox])');
}

/** Whether the focused control has a use of its own for this key. */
export function belongsToControl(event: KeyboardEvent): boolean {
  if (isInTextField(event) || isWithin(event, 'dialog')) return true;
  if (event.key.startsWith('Arrow')) return isWithin(event, 'input');
  return [' ', 'Enter'].includes(event.key) && isWithin(event, 'button, a');
}
