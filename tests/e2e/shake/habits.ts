// How often the random user makes each move.
import * as visits from './feature-trips.ts';
import * as moves from './moves.ts';
import * as trips from './round-trips.ts';
import * as errands from './sheet-trips.ts';

/** Moves that stay in one page, whose memory can so be watched. */
export const PLAY = [
  [moves.tap, 10],
  [moves.press, 14],
  [moves.key, 10],
  [moves.drag, 4],
  [moves.flick, 2],
  [moves.pinch, 4],
  [moves.fumble, 4],
  [moves.stroke, 4],
  [moves.explore, 6],
  [moves.type, 3],
  [moves.stamp, 3],
  [moves.select, 4],
  [moves.undoOrRedo, 5],
  [moves.scrub, 4],
  [moves.runAtSomeSpeed, 5],
  [moves.jump, 2],
  [moves.changeRule, 2],
  [moves.turnScreen, 1],
  [trips.openGoodFile, 2],
  [trips.openBadFile, 1],
  [trips.clearAndUndo, 1],
  [trips.joinRoom, 1],
  [visits.seeWonder, 2],
  [visits.printBanner, 1],
  [visits.discover, 1],
  [visits.playGame, 2],
];

export const EVERYTHING = [
  ...PLAY,
  [moves.switchNetwork, 2],
  [moves.doubleTap, 3],
  [moves.doublePress, 5],
  [errands.doubleTapInSheet, 4],
  [errands.resize, 4],
  [errands.exportAndImport, 2],
  [errands.deleteAndUndo, 1],
  [trips.reload, 2],
  [trips.visitRoom, 1],
];
