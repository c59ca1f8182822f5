import { DEGREE } from '../../camera/matrix.ts';
import { boxIn } from '../../camera/view.ts';
import type { Capabilities } from '../../world/capabilities.ts';
import type { Command } from '../../world/commands.ts';
import type { WorldStatus } from '../../world/world.ts';
import { pickFile } from '../features/files/open.ts';
import { copyPattern, saveFile } from '../features/files/save-file.ts';
import { askToClear } from '../features/rooms/commands.ts';
import type { App } from './app.ts';
import { pacesOf, stopOf } from './paces.ts';
import type { SheetName } from './sheets.ts';

/** Something that a button or a key does. The shortcuts sheet lists them all. */
export interface Action {
  readonly label: string;
  /** As `chordOf` spells them. The first is the one that is shown. */
  readonly keys: readonly string[];
  /** In a world without this, its button is disabled and its keys do nothing. */
  readonly needs?: keyof Capabilities;
  run(app: App): unknown;
}

const TURN = 15 * DEGREE;

const open = (sheet: SheetName) => (app: App) => (app.sheet.value = sheet);
const send = (command: Command) => (app: App) => app.apply(command);

export const ACTIONS = {
  play: {
    label: 'Play or pause',
    keys: ['Space', 'p'],
    needs: 'controlClock',
    run: (app) => app.apply({ type: app.board.status.value?.running ? 'pause' : 'play' }),
  },
  step: { label: 'Step', keys: ['n'], needs: 'controlClock', run: send({ type: 'step' }) },
  stepBack: { label: 'Step back', keys: ['b'], needs: 'seek', run: send({ type: 'stepBack' }) },
  timeline: {
    label: 'Timeline',
    keys: ['t'],
    needs: 'seek',
    run: ({ timelineShown }) => (timelineShown.value = !timelineShown.value),
  },
  goTo: { label: 'Go to generation', keys: ['g'], needs: 'seek', run: open('goTo') },
  faster: {
    label: 'Faster',
    keys: ['.', '>'],
    needs: 'controlClock',
    run: (app) => shiftSpeed(app, 1),
  },
  slower: {
    label: 'Slower',
    keys: [',', '<'],
    needs: 'controlClock',
    run: (app) => shiftSpeed(app, -1),
  },
  draw: {
    label: 'Draw',
    keys: ['d'],
    run: ({ toolName }) => (toolName.value = toolName.value === 'draw' ? 'move' : 'draw'),
  },
  patterns: { label: 'Patterns', keys: ['l'], run: open('library') },
  select: { label: 'Select', keys: ['s'], run: select },
  symmetry: { label: 'Symmetry', keys: ['y'], run: open('symmetry') },
  draft: { label: 'Draft, or release it', keys: ['Shift+d'], needs: 'draft', run: draft },
  random: { label: 'Random', keys: ['r'], needs: 'random', run: fillAtRandom },
  clear: { label: 'Clear', keys: ['c'], needs: 'clear', run: clear },
  undo: { label: 'Undo', keys: ['Mod+z'], needs: 'undo', run: (app) => travel(app, 'undo') },
  redo: {
    label: 'Redo',
    keys: ['Mod+Shift+z', 'Mod+y'],
    needs: 'undo',
    run: (app) => travel(app, 'redo'),
  },
  fit: { label: 'Fit', keys: ['f'], run: (app) => app.board.fitter.fit() },
  follow: { label: 'Follow and colour', keys: ['Shift+f'], run: open('follow') },
  identify: {
    label: 'Identify',
    keys: ['i'],
    run: (app) => app.identify(app.board.cursor.cell.value),
  },
  forecast: {
    label: 'Mark births and deaths',
    keys: ['Shift+i'],
    run: ({ settings }) => settings.change({ forecast: !settings.preferences.value.forecast }),
  },
  census: { label: 'Census', keys: ['Shift+c'], run: open('census') },
  zoomIn: {
    label: 'Zoom in',
    keys: ['+', '='],
    run: ({ board: { animator } }) => animator.zoom(2),
  },
  zoomOut: {
    label: 'Zoom out',
    keys: ['-'],
    run: ({ board: { animator } }) => animator.zoom(1 / 2),
  },
  turnLeft: {
    label: 'Turn left',
    keys: ['['],
    run: ({ board: { animator } }) => animator.turn(-TURN),
  },
  turnRight: {
    label: 'Turn right',
    keys: [']'],
    run: ({ board: { animator } }) => animator.turn(TURN),
  },
  north: {
    label: 'Turn upright',
    keys: ['0'],
    run: ({ board: { animator } }) => animator.faceNorth(),
  },
  worlds: { label: 'My worlds', keys: ['w'], run: open('myWorlds') },
  share: { label: 'Share', keys: ['Shift+s'], run: open('share') },
  open: { label: 'Open a file', keys: ['Mod+o'], run: pickFile },
  save: { label: 'Save as RLE', keys: ['Mod+s'], run: (app) => saveFile(app, 'rle') },
  copy: { label: 'Copy as RLE', keys: ['Mod+c'], run: copyPattern },
  menu: { label: 'Menu', keys: ['m'], run: open('menu') },
  shortcuts: { label: 'Shortcuts', keys: ['?'], run: open('shortcuts') },
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;

export function isAvailable({ needs }: Action, { capabilities }: WorldStatus): boolean {
  return !needs || Boolean(capabilities[needs]);
}

function shiftSpeed(app: App, stops: number): unknown {
  const status = app.board.status.value;
  const pace = status && pacesOf(status)[stopOf(status) + stops];
  return pace && app.apply({ type: 'speed', ...pace });
}

function select(app: App): unknown {
  app.sheet.value = undefined;
  return app.notices.attempt('Could not load “Select”', async () =>
    (await import('../features/editing/select-mode.ts')).startSelecting(app),
  );
}

function fillAtRandom(app: App): unknown {
  // The axes come along to where the soup will be.
  if (app.symmetry.value)
    app.symmetry.value = { ...app.symmetry.value, centre: app.board.middle() };
  return app.apply({
    type: 'random',
    near: boxIn(app.board.animator.destination, app.board.visibleArea()),
    density: app.settings.preferences.value.density,
    seed: Math.floor(Math.random() * 2 ** 32),
    symmetry: app.symmetry.value,
  });
}

function draft(app: App): unknown {
  return app.applyInRoom({ type: app.room.value?.draft === undefined ? 'draft' : 'release' });
}

async function clear(app: App): Promise<void> {
  if (app.room.value) return askToClear(app, app.room.value.address.id);
  if (await app.apply({ type: 'clear' })) await app.board.fitter.makeTappable();
}

/** Follows the world if the step lands on another board or another pattern. */
async function travel(app: App, type: 'undo' | 'redo'): Promise<void> {
  const scene = (): string =>
    JSON.stringify([app.board.status.value?.topology, app.board.status.value?.name]);
  const before = scene();
  if (!(await app.apply({ type }))) return;
  app.mode.value?.retrace?.(type);
  if (scene() !== before) await app.board.fitter.fit();
}
