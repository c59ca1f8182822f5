// Life is spelled out here, so that a first visit need load no parser of rules.

import { countBits } from '../cells/block.ts';
import type { LifeLikeRule } from './rule.ts';

const COUNTS = Array.from({ length: 256 }, (_, neighbours) => countBits(neighbours));

export const LIFE: LifeLikeRule = {
  kind: 'life-like',
  notation: 'B3/S23',
  source: 'B3/S23',
  states: 2,
  range: 1,
  neighbourhood: 'moore',
  birth: COUNTS.map((count) => count === 3),
  survival: COUNTS.map((count) => count === 2 || count === 3),
};
