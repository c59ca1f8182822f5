import { picture } from './picture.ts';

export const GLIDER = picture`
  .o.
  ..o
  ooo`;

export const R_PENTOMINO = picture`
  .oo
  oo.
  .o.`;

export const GOSPER_GUN = picture`
  ........................o...........
  ......................o.o...........
  ............oo......oo............oo
  ...........o...o....oo............oo
  oo........o.....o...oo..............
  oo........o...o.oo....o.o...........
  ..........o.....o.......o...........
  ...........o...o....................
  ............oo......................`;
