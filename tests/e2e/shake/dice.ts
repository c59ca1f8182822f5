import { seededRandom } from '../../../src/core/cells/soup.ts';

/** Every choice that the random user makes comes from here, and so from the seed. */
export class Dice {
  constructor(seed) {
    this.roll = seededRandom(seed);
  }

  between(least, most) {
    return least + this.roll() * (most - least);
  }

  below(limit) {
    return Math.floor(this.roll() * limit);
  }

  chance(share) {
    return this.roll() < share;
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }
}
