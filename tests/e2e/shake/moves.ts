// What the random user does with no particular end in mind. Each may say what it chose.
import { middleOf } from './random-user.ts';
import { GENERATIONS, NONSENSE, RULES } from './samples.ts';

const CHORDS = [
  ...['Space', 'Enter', 'Escape', 'ArrowLeft', 'ArrowDown', 'Shift+ArrowUp', 'Delete', 'Tab'],
  ...'nbtgdlsyrcfiwm.,+-[]0',
  ...['Shift+D', 'Shift+F', 'Shift+I', 'Shift+C', 'Shift+S'],
  ...['Control+a', 'Control+c', 'Control+x', 'Control+v'],
];

const SCREENS = [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 320, height: 568 },
];

export const tap = (user) => user.hand.tap(user.somewhere());

export const doubleTap = (user) => user.doubleTap(user.somewhere());

export const drag = (user) => user.hand.drag(user.somewhere(), user.somewhere(), 2);

export async function flick(user) {
  await user.hand.down({ a: user.somewhere() });
  await user.hand.move({ a: user.somewhere() }, 2);
  await user.hand.up();
}

export async function pinch(user) {
  const { dice, hand } = user;
  const [spread, degrees] = [2 ** dice.between(-3, 2), dice.between(-90, 90)];
  await hand.pinch(user.somewhere(), { spread, degrees, steps: 2 });
  await hand.up();
}

/** A drag that a second finger, a key or the system cuts short. */
export async function fumble(user) {
  const { dice, hand } = user;
  await hand.down({ a: user.somewhere() });
  await hand.move({ a: user.somewhere() }, 2);
  const chord = dice.chance(0.5) ? await key(user) : await hand.down({ b: user.somewhere() });
  await hand.move({ a: user.somewhere() });
  await (dice.chance(0.5) ? hand.cancel() : hand.up());
  return chord;
}

export async function stroke(user) {
  await user.closeSheet();
  await user.inApp((app) => (app.board.toolName.value = 'draw'));
  await drag(user);
}

export async function key({ dice, page }) {
  const chord = dice.pick(CHORDS);
  await page.keyboard.press(chord);
  return chord;
}

export const press = (user) => user.tapOneOf('button, summary, input');

export async function doublePress(user) {
  const control = await user.reach('button, summary');
  if (control) await user.doubleTap(middleOf(control));
  return control?.name;
}

/** Opens something from the menu, and tries what it offers. */
export async function explore(user) {
  await user.openSheet('menu');
  const pressed = [];
  for (let left = 2 + user.dice.below(4); left > 0; left--) {
    pressed.push(await press(user));
    await user.calm();
  }
  return pressed.join(' > ');
}

export async function type(user, texts = [...RULES, ...GENERATIONS, ...NONSENSE]) {
  const text = user.dice.pick(texts);
  if (!(await user.reach('input:not([type=range], [type=checkbox], [type=color])'))) return;
  await user.page.keyboard.insertText(text);
  await user.page.keyboard.press('Enter');
  return text;
}

export async function stamp(user) {
  await user.openSheet('library');
  const name = await user.tapOneOf('li button');
  await tap(user);
  await user.page.keyboard.press('Enter');
  return name;
}

export async function select(user) {
  await user.closeSheet();
  await user.page.keyboard.press('s');
  await drag(user);
  await user.calm();
  return user.tapOneOf('[aria-label=Selection] button');
}

export async function undoOrRedo(user) {
  await user.closeSheet();
  for (let left = 1 + user.dice.below(5); left > 0; left--) {
    await user.page.keyboard.press(user.dice.chance(0.6) ? 'Control+z' : 'Control+y');
  }
}

export async function scrub(user) {
  await user.closeSheet();
  await user.inApp(
    ({ features: { actions } }) => actions.timeline.isOn() || actions.timeline.run(),
  );
  const track = await user.reach('.track, input[type=range]');
  const along = () => [track.x + user.dice.between(0, track.width), track.y + track.height / 2];
  if (track) await user.hand.drag(along(), along(), 3);
}

export async function runAtSomeSpeed(user) {
  await user.closeSheet();
  const shift = user.dice.pick(['.', ',']);
  for (let left = user.dice.below(9); left > 0; left--) await user.page.keyboard.press(shift);
  await user.page.keyboard.press('p');
}

export async function jump(user) {
  await user.openSheet('goTo');
  return type(user, GENERATIONS);
}

export async function changeRule(user) {
  await user.openSheet('rule');
  return type(user, RULES);
}

export const turnScreen = ({ dice, page }) => page.setViewportSize(dice.pick(SCREENS));

export async function switchNetwork(user) {
  user.offline = !user.offline && user.dice.chance(0.5);
  await user.page.context().setOffline(user.offline);
  return user.offline ? 'offline' : 'online';
}
