import type { LifeLikeRule } from '../../core/rules/rule.ts';
import type { PreviewAnimation } from '../../library/preview-animation.ts';
import type { SoupId } from '../../search/field-guide.ts';
import type { Haul } from '../../search/haul.ts';
import type { SoupFilm } from '../../search/soup-film.ts';
import type { Appearance, SliceOptions } from '../../search/soup-search.ts';
import type { SoupSource } from '../../search/soups.ts';
import type { Specimen } from '../../search/specimen.ts';
import type { SoupRange, Tally } from '../../search/tally.ts';
import type { ListedHauls, Reservation } from '../../storage/guide-store.ts';

/** What the page can ask of a search worker. A `sample` is needed where a code spells no cells. */
export interface SearchRequests {
  search(source: SoupSource, range: SoupRange, options: SliceOptions): Tally;

  locate(rule: LifeLikeRule, apgcode: string, sample: SoupId): Appearance | undefined;
  specimen(rule: LifeLikeRule, apgcode: string, sample?: SoupId): Specimen;
  picture(rule: LifeLikeRule, apgcode: string, sample?: SoupId): PreviewAnimation;
  film(rule: LifeLikeRule, soup: SoupId): SoupFilm;

  // A guide of thousands of kinds takes longer to check and store than a frame lasts.
  reserveSoups(rule: string): Reservation;
  addHaul(haul: Haul): boolean;
  listHauls(rule: string): ListedHauls;
  listGuides(): string[];
  deleteGuide(rule: string): void;
}
