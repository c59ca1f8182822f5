import type { PetriElement } from '../element.ts';

export interface Sheet {
  readonly title: string;
  /**
   * `wide`: two columns where there is room. `list`: that, and the whole height however few rows it
   * has. `form`: wide on a phone held sideways. `lesson`: there, a dish beside the heading.
   */
  readonly shape?: 'wide' | 'list' | 'form' | 'lesson';
  load(): Promise<{ default: new () => PetriElement }>;
}

/** Each is fetched when it is first opened, with `app.sheet.set(name)`. */
export const SHEETS = {
  menu: { title: 'Petri', shape: 'wide', load: () => import('./menu.ts') },
  library: { title: 'Patterns', shape: 'list', load: () => import('./library.ts') },
  choosePattern: { title: 'Choose a pattern', load: () => import('./choose-pattern.ts') },
  saveStamp: { title: 'Keep as a stamp', load: () => import('./save-stamp.ts') },
  symmetry: { title: 'Symmetry', shape: 'form', load: () => import('./symmetry.ts') },
  newWorld: { title: 'New world', shape: 'form', load: () => import('./new-world.ts') },
  resize: { title: 'Board size', shape: 'form', load: () => import('./resize.ts') },
  rule: { title: 'Rule', shape: 'form', load: () => import('./rule.ts') },
  save: { title: 'Save a file', load: () => import('./save.ts') },
  about: { title: 'About this world', shape: 'form', load: () => import('./about.ts') },
  myWorlds: { title: 'My worlds', load: () => import('./my-worlds.ts') },
  share: { title: 'Share', shape: 'form', load: () => import('./share.ts') },
  together: { title: 'Play together', load: () => import('./together.ts') },
  newRoom: { title: 'Make a room', shape: 'form', load: () => import('./new-room.ts') },
  room: { title: 'This room', shape: 'form', load: () => import('./room.ts') },
  picture: { title: 'Export a picture', shape: 'form', load: () => import('./picture.ts') },
  goTo: { title: 'Go to generation', load: () => import('./go-to.ts') },
  follow: { title: 'Follow and colour', load: () => import('./follow.ts') },
  census: { title: 'Census', shape: 'form', load: () => import('./census.ts') },
  learn: { title: 'Learn', shape: 'form', load: () => import('./learn.ts') },
  tour: { title: 'The four rules', shape: 'lesson', load: () => import('./tour.ts') },
  challenge: { title: 'Challenge', shape: 'lesson', load: () => import('./challenge.ts') },
  shortcuts: { title: 'Shortcuts', shape: 'wide', load: () => import('./shortcuts.ts') },
  install: { title: 'Install Petri', load: () => import('./install.ts') },
} satisfies Record<string, Sheet>;

export type SheetName = keyof typeof SHEETS;
