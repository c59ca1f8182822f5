// What Patterns offers that is no pattern, where it answers a search.

import { html, type TemplateResult } from 'lit';
import { termsOf, type Searchable } from '../../../library/word-search.ts';
import { BANNER } from '../../../wonders/scenes/machines.ts';
import { SECTIONS } from '../../../wonders/wonders.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { icon, type IconName } from '../../shared/icons.ts';

/** A row that leads to a sheet or a wonder. */
export interface Door extends Searchable {
  readonly icon: IconName;
  readonly title: string;
  readonly about: string;
  open(app: ModeContext): unknown;
}

export const SHEET_DOORS: readonly Door[] = [
  {
    icon: 'banner',
    title: 'Banner',
    about: 'Print your words',
    terms: termsOf(['Banner'], 'words text ticker letters message printer'),
    open: ({ sheet }) => sheet.open('banner'),
  },
  {
    icon: 'open',
    title: 'Collections',
    about: 'Add thousands',
    terms: termsOf(['Collections'], 'LifeWiki Golly zip folder import'),
    open: ({ sheet }) => sheet.open('collections'),
  },
];

export const WONDER_DOORS: readonly Door[] = Object.entries(SECTIONS).flatMap(
  ([section, wonders]) =>
    wonders
      .filter((wonder) => wonder !== BANNER)
      .map((wonder) => ({
        icon: 'wonders',
        title: wonder.title,
        about: `Wonder: ${wonder.teaser}`,
        terms: termsOf(
          [wonder.title],
          `wonder ${section} ${wonder.circuit ? 'logic circuit computer' : ''}`,
          wonder.teaser,
        ),
        open: async (app) => (await import('../wonders/show-wonder.ts')).showWonder(app, wonder),
      })),
);

export function doorRow(door: Door, open: () => unknown): TemplateResult {
  return html`<button @click=${open}>
    ${icon(door.icon)} <span><b>${door.title}</b> <small>${door.about}</small></span>
  </button>`;
}
