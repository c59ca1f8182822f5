import type { PetriElement } from '../shared/element.ts';

export interface Sheet {
  readonly title: string;
  /**
   * `wide`: two columns where there is room. `list`: that, and the whole height however few rows it
   * has. `form`: wide on a phone held sideways. `lesson`: there, a lesson board beside the heading.
   */
  readonly shape?: 'wide' | 'list' | 'form' | 'lesson';
  load(): Promise<{ default: new () => PetriElement }>;
}

/** Each is fetched when it is first opened, with `app.sheet.set(name)`. */
export const SHEETS = {
  menu: { title: 'Petri', shape: 'wide', load: () => import('../features/menu/menu-sheet.ts') },
  library: {
    title: 'Patterns',
    shape: 'list',
    load: () => import('../features/patterns/library-sheet.ts'),
  },
  choosePattern: {
    title: 'Choose a pattern',
    load: () => import('../features/files/choose-pattern-sheet.ts'),
  },
  saveStamp: {
    title: 'Keep as a stamp',
    load: () => import('../features/patterns/save-stamp-sheet.ts'),
  },
  symmetry: {
    title: 'Symmetry',
    shape: 'form',
    load: () => import('../features/editing/symmetry-sheet.ts'),
  },
  newWorld: {
    title: 'New world',
    shape: 'form',
    load: () => import('../features/board-size/new-world-sheet.ts'),
  },
  resize: {
    title: 'Board size',
    shape: 'form',
    load: () => import('../features/board-size/resize-sheet.ts'),
  },
  rule: { title: 'Rule', shape: 'form', load: () => import('../features/rule/rule-sheet.ts') },
  save: { title: 'Save a file', load: () => import('../features/files/save-sheet.ts') },
  about: {
    title: 'About this world',
    shape: 'form',
    load: () => import('../features/about/about-sheet.ts'),
  },
  myWorlds: { title: 'My worlds', load: () => import('../features/worlds/my-worlds-sheet.ts') },
  share: { title: 'Share', shape: 'form', load: () => import('../features/share/share-sheet.ts') },
  together: { title: 'Play together', load: () => import('../features/rooms/together-sheet.ts') },
  newRoom: {
    title: 'Make a room',
    shape: 'form',
    load: () => import('../features/rooms/new-room-sheet.ts'),
  },
  room: {
    title: 'This room',
    shape: 'form',
    load: () => import('../features/rooms/room-sheet.ts'),
  },
  picture: {
    title: 'Export a picture',
    shape: 'form',
    load: () => import('../features/share/picture-sheet.ts'),
  },
  goTo: { title: 'Go to generation', load: () => import('../features/timeline/go-to-sheet.ts') },
  follow: { title: 'Follow and colour', load: () => import('../features/follow/follow-sheet.ts') },
  census: {
    title: 'Census',
    shape: 'form',
    load: () => import('../features/analysis/census-sheet.ts'),
  },
  learn: { title: 'Learn', shape: 'form', load: () => import('../features/learn/learn-sheet.ts') },
  tour: {
    title: 'The four rules',
    shape: 'lesson',
    load: () => import('../features/learn/tour-sheet.ts'),
  },
  challenge: {
    title: 'Challenge',
    shape: 'lesson',
    load: () => import('../features/learn/challenge-sheet.ts'),
  },
  shortcuts: {
    title: 'Shortcuts',
    shape: 'wide',
    load: () => import('../features/menu/shortcuts-sheet.ts'),
  },
  install: { title: 'Install Petri', load: () => import('../features/install/install-sheet.ts') },
} satisfies Record<string, Sheet>;

export type SheetName = keyof typeof SHEETS;
