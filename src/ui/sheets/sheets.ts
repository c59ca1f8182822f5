import type { PetriElement } from '../element.ts';

export interface Sheet {
  readonly title: string;
  /** It has two columns where there is room. */
  readonly wide?: boolean;
  load(): Promise<{ default: new () => PetriElement }>;
}

/** Each is fetched when it is first opened, with `app.sheet.set(name)`. */
export const SHEETS = {
  menu: { title: 'Petri', wide: true, load: () => import('./menu.ts') },
  library: { title: 'Patterns', wide: true, load: () => import('./library.ts') },
  saveStamp: { title: 'Keep as a stamp', load: () => import('./save-stamp.ts') },
  symmetry: { title: 'Symmetry', load: () => import('./symmetry.ts') },
  newWorld: { title: 'New world', load: () => import('./new-world.ts') },
  resize: { title: 'Board size', load: () => import('./resize.ts') },
  rule: { title: 'Rule', load: () => import('./rule.ts') },
  save: { title: 'Save a file', load: () => import('./save.ts') },
  about: { title: 'About this world', load: () => import('./about.ts') },
  myWorlds: { title: 'My worlds', load: () => import('./my-worlds.ts') },
  share: { title: 'Share', load: () => import('./share.ts') },
  together: { title: 'Play together', load: () => import('./together.ts') },
  newRoom: { title: 'Make a room', load: () => import('./new-room.ts') },
  room: { title: 'This room', load: () => import('./room.ts') },
  picture: { title: 'Export a picture', load: () => import('./picture.ts') },
  goTo: { title: 'Go to generation', load: () => import('./go-to.ts') },
  follow: { title: 'Follow and colour', load: () => import('./follow.ts') },
  census: { title: 'Census', load: () => import('./census.ts') },
  learn: { title: 'Learn', load: () => import('./learn.ts') },
  tour: { title: 'The four rules', load: () => import('./tour.ts') },
  challenge: { title: 'Challenge', load: () => import('./challenge.ts') },
  shortcuts: { title: 'Shortcuts', wide: true, load: () => import('./shortcuts.ts') },
  install: { title: 'Install Petri', load: () => import('./install.ts') },
} satisfies Record<string, Sheet>;

export type SheetName = keyof typeof SHEETS;
