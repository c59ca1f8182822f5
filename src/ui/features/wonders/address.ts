// While a wonder is only being looked at, the address names it, so that a reload comes back to it.

import { showAddress } from '../../shared/address-bar.ts';
import type { Wonder } from '../../../wonders/wonder.ts';
import type { AppBoard } from '../../shared/contexts.ts';
import { listen } from '../../shared/lifetime.ts';
import { forget, recall, remember } from '../../shared/web-storage.ts';
import type { Guide } from './guide.ts';

const keyOf = (id: string): string => `petri.wonder.${id}`;

export function linkTo({ id }: Wonder): string {
  return `${location.origin}${location.pathname}?wonder=${id}`;
}

/** Where this tab was in a wonder before it was reloaded; otherwise 0. */
export function generationLeftAt(id: string): number {
  const generation = Number(recall('sessionStorage', keyOf(id)));
  forget('sessionStorage', keyOf(id));
  return Number.isInteger(generation) && generation > 0 ? generation : 0;
}

export function keepInAddress({ wonder, kept, lifetime }: Guide, board: AppBoard): void {
  const looking = new AbortController();
  const { signal } = looking;
  listen(kept, signal, () => looking.abort());
  lifetime.signal.addEventListener('abort', () => looking.abort());

  showAddress(linkTo(wonder));
  signal.addEventListener('abort', () => showAddress(location.pathname));
  const note = (): unknown =>
    remember('sessionStorage', keyOf(wonder.id), String(board.status.value!.generation));
  addEventListener('pagehide', note, { signal });
}
