// History and Super: a two-state rule whose cells also carry marks. Odd states are alive.

import { RuleError } from '../errors.ts';
import { hasB0 } from './life-like.ts';
import { LIFE } from './life.ts';
import type { HistoryRule, Rgb, Rule, StateColour } from './rule.ts';

export const WALL = 6;

/** Colours for a dark board and for a light one, near to those that posts are written for. */
function themed(dark: Rgb, light: Rgb): StateColour {
  return { dark, light };
}

type StateLook = readonly [name: string, colour: StateColour];

const HISTORY_STATES: readonly StateLook[] = [
  ['empty', 'dead'],
  ['alive', 'alive'],
  ['was alive', themed([28, 56, 134], [186, 208, 240])],
  ['marked, alive', themed([255, 255, 255], [24, 20, 36])],
  ['marked, dead', themed([232, 60, 60], [236, 84, 72])],
  ['alive at the start', themed([255, 220, 30], [212, 152, 0])],
  ['wall', themed([116, 122, 128], [138, 138, 138])],
];

const SUPER_STATES: readonly StateLook[] = [
  ...HISTORY_STATES,
  ['gate, alive', themed([255, 110, 184], [208, 24, 124])],
  ['gate, dead', themed([124, 32, 140], [212, 164, 228])],
  ['alive, second trail', themed([24, 188, 255], [0, 104, 208])],
  ['second trail', themed([16, 72, 100], [168, 224, 236])],
  ['alive, third trail', themed([150, 140, 255], [96, 56, 200])],
  ['third trail', themed([12, 96, 56], [176, 226, 176])],
  ['alive, no trail 1', themed([214, 222, 232], [78, 88, 104])],
  ['vanishing label', themed([255, 104, 56], [255, 136, 84])],
  ['alive, no trail 2', themed([250, 148, 136], [176, 64, 52])],
  ['removable label', themed([190, 96, 128], [228, 140, 168])],
  ['alive, no trail 3', themed([255, 164, 16], [204, 96, 0])],
  ['cycling label 1', themed([226, 202, 156], [196, 164, 104])],
  ['alive, no trail 4', themed([0, 250, 255], [0, 152, 172])],
  ['cycling label 2', themed([166, 170, 176], [180, 184, 190])],
  ['alive, no trail 5', themed([196, 255, 112], [108, 144, 0])],
  ['cycling label 3', themed([255, 190, 208], [250, 184, 196])],
  ['alive, no trail 6', themed([16, 224, 72], [16, 168, 56])],
  ['hidden label', themed([30, 34, 40], [234, 230, 220])],
  ['alive, no trail 7', themed([255, 16, 136], [144, 0, 72])],
];

/** Why a rule has no History, if it has none. */
export function whyNoHistory(base: Rule): string | undefined {
  if (base.kind !== 'life-like' || base.states > 2) {
    return 'History and Super need a Life-like rule of two states';
  }
  return hasB0(base) ? 'History and Super need a rule without B0' : undefined;
}

/** @throws a `RuleError` if the rule has no History. */
export function historyOf(base: Rule, suffix: HistoryRule['suffix'] = 'History'): HistoryRule {
  const refusal = whyNoHistory(base);
  if (refusal || base.kind !== 'life-like') throw new RuleError(refusal);
  const looks = suffix === 'History' ? HISTORY_STATES : SUPER_STATES;
  const notation = (base.source === LIFE.source ? 'Life' : base.notation) + suffix;
  return {
    kind: 'history',
    notation,
    source: notation,
    states: looks.length,
    range: 1,
    neighbourhood: base.neighbourhood,
    base,
    suffix,
    names: looks.map(([name]) => name),
    colours: looks.map(([, colour]) => colour),
  };
}
