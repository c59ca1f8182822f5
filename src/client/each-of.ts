import { nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';

/**
 * Shows a list whose items come and go, each keeping its own elements. `repeat` leaves a comment
 * node behind for every item that goes, so it is dropped whenever the list is empty.
 */
export function eachOf<Item>(items: readonly Item[], show: (item: Item) => unknown): unknown {
  return items.length > 0 ? repeat(items, (item) => item, show) : nothing;
}
