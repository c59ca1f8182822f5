// What the random user has to hand: files to open, and things to type.
import { gzipSync } from 'node:zlib';
import { FUSE, FUSE_RLE } from '../../support/rule-files.ts';

const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!\n';

export const GOOD_FILES = {
  'glider.rle.gz': gzipSync(GLIDER),
  'acorn.cells': '!Name: <b>Acorn</b>\n.O\n...O\nOO..OOO\n',
  'far.rle': `#CXRLE Pos=900000000000000000000,-7 Gen=${10n ** 30n}\n${GLIDER}`,
  'torus.rle': 'x = 3, y = 3, rule = B3/S23:T9,7\nb2o$2o$bo!\n',
  'tube.rle': 'x = 3, y = 3, rule = B36/S23:T0,12\nb2o$2o$bo!\n',
  'brain.rle': 'x = 4, y = 2, rule = /2/3\n2A.A$2BA!\n',
  'tlife.rle': 'x = 3, y = 3, rule = B3/S2-i34q\nb2o$2o$bo!\n',
  'apart.lif': '#Life 1.06\n0 0\n1 0\n2 0\n90000000 5\n90000000 6\n90000000 7\n',
  'history.rle': 'x = 4, y = 3, rule = LifeHistory\n.2AD$2AB$.C.F!\n',
  'fuse.rle': FUSE_RLE + FUSE,
  'wire.rle': 'x = 5, y = 3, rule = WireWorld\n.BAC$C3.C$.3C!\n',
  'bugs.rle': 'x = 7, y = 6, rule = R5,C0,M1,S34..58,B34..45,NM\n7o$7o$7o$7o$7o$7o!\n',
  'hexagons.rle': 'x = 3, y = 3, rule = B2/S34H\nb2o$2o$bo!\n',
  'klein.rle': 'x = 3, y = 3, rule = B3/S23:K12*,9\nbo$2bo$3o!\n',
  'scripted.rle': `#C [[ ZOOM 8 GPS 20 AUTOSTART LOOP 40 ]]\n${GLIDER}`,
  'pulsar.txt': 'xp15_4r4z4r4',
};

export const BAD_FILES = {
  'empty.rle': '',
  'nothing.rle': 'x = 0, y = 0\n!\n',
  'rule.rle': 'x = 3, y = 1, rule = B39/S23\n3o!\n',
  'cut.rle.gz': gzipSync(GLIDER).subarray(0, 20),
  'loop.mc': '[M2]\n4 1 1 1 1\n',
  'photo.png': Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13]),
};

export const RULES = [
  ...['B3/S23', 'B36/S23', 'B2/S', '345/2/4', 'B3/S2-i34q', 'B3/S23:T30,20', 'B3/S23:S20'],
  ...['LifeHistory', 'LifeSuper', 'WireWorld', 'B2/S34H', 'R2,C0,M1,S6..9,B7..8,NM'],
];
export const WORDS = ['Hi', 'Petri 2!', 'I'];
export const GENERATIONS = ['0', '1', '37', '1000', '2^20', '1e30'];
export const NONSENSE = ['', ' ', '-1', '0.5', '9'.repeat(30), 'B0/S9', '<img src=x>', '🦠', 'gun'];
export const SIDES = [0, 3, 8, 20, 50, 300];
