// A few patterns for each preset rule of a longer range. All come out of small random soups.
import { inRule, type LibraryEntry } from '../entry.ts';

export const LARGER_THAN_LIFE: readonly LibraryEntry[] = [
  ...inRule("Bosco's Rule", [
    {
      id: 'bosco',
      name: 'Bosco',
      kind: 'oscillator',
      about: 'It sets off, turns about and comes home. The rule is named after it.',
      discoverer: 'Kellie Evans',
      claims: { period: 166 },
      rle: '3b4o$b6o$b7o$9o$2obo2b4o$2o4b4o$2o4b4o$b2o3b3o$2b2ob4o$3b4o!',
    },
    {
      id: 'bosco-bug',
      name: 'Bug',
      kind: 'spaceship',
      about: 'A blob with a hollow stomach: the commonest traveller in Bosco’s Rule.',
      claims: { period: 6, shift: [-5, 0] },
      rle: '4b3o$2b6o$9o$5o3b2o$5o4bo$5o4bo$5o3b2o$9o$2b6o$4b3o!',
    },
    {
      id: 'bosco-diagonal-bug',
      name: 'Diagonal bug',
      kind: 'spaceship',
      about: 'It waddles from corner to corner.',
      claims: { period: 16, shift: [-8, 8] },
      rle: '4b2o$2b3ob2o$5o2b2o$4o4bo$4o5bo$4o3b3o$9o$b8o$2b6o$3b5o!',
    },
    {
      id: 'bosco-knight-bug',
      name: 'Knight bug',
      kind: 'spaceship',
      about: 'It moves as a knight does: two cells one way, and one the other.',
      claims: { period: 4, shift: [-2, -1] },
      rle: '4b3o$3b5o$2b7o$b9o$5o3b2o$5o4bo$5o4bo$b5o2b2o$2b7o$4b3o!',
    },
  ]),
  ...inRule('Bugsmovie', [
    {
      id: 'bugsmovie-bug',
      name: 'Giant bug',
      kind: 'spaceship',
      about: 'It goes more than a cell a generation, as its cells see ten away.',
      claims: { period: 11, shift: [12, 0] },
      rle: '7b3o$5b6o$4b10o$3b13o$2b15o$b17o$5o4b10o$3o7b9o$3o8b8o$3o8b8o$3o8b8o$3o7b9o$5o4b10o$b17o$2b15o$3b13o$4b10o$5b6o$7b3o!',
    },
    {
      id: 'bugsmovie-diagonal-bug',
      name: 'Giant diagonal bug',
      kind: 'spaceship',
      about: 'At this size, a bug can head almost any way.',
      claims: { period: 8, shift: [-7, 7] },
      rle: '9b3o$7b7o$5b11o$3b8o2b4o$2b8o4b4o$b9o5b3o$9o7b3o$8o9b2o$8o9b3o$8o8b4o$8o6b6o$9o4b6o$b18o$2b16o$3b15o$4b13o$5b12o$6b10o$7b8o$8b6o!',
    },
    {
      id: 'bugsmovie-p5',
      name: 'Bugsmovie p5',
      kind: 'oscillator',
      about: 'A disc that throbs where it is.',
      claims: { period: 5 },
      rle: '6b3o$4b7o$3b9o$2b11o$b13o$b13o$15o$15o$15o$b13o$b13o$2b11o$3b9o$4b7o$6b3o!',
    },
  ]),
  ...inRule('Factorio', [
    {
      id: 'factorio-ship',
      name: 'Factorio ship',
      kind: 'spaceship',
      about: 'Four cells in a line, which slide along it.',
      claims: { period: 1, shift: [0, -1] },
      rle: 'o$o$o3$o!',
    },
    {
      id: 'factorio-p2',
      name: 'Factorio p2',
      kind: 'oscillator',
      about: 'The commonest thing that a soup leaves.',
      claims: { period: 2 },
      rle: 'o2$bo$bo$o!',
    },
    {
      id: 'factorio-p4',
      name: 'Factorio p4',
      kind: 'oscillator',
      about: 'Ten cells that see only along their rows and columns.',
      claims: { period: 4 },
      rle: 'obo$2b2o$bob2o$b2o$4bo!',
    },
  ]),
];
