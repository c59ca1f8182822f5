import { crop } from '../../core/cells/crop.ts';
import { lossesOf } from '../../world/reshape-plan.ts';
import type { FrameLoop } from '../frame-loop.ts';
import type { BoardRequests, Handlers } from './requests.ts';

export function boardHandlers(
  frameLoop: FrameLoop,
  apply: BoardRequests['apply'],
): Handlers<BoardRequests> {
  return {
    apply,
    holdStill: (still) => frameLoop.world.holdStill(still),
    lossesOf: (to) => lossesOf(to, frameLoop.world.pattern()),
    bounds: () => frameLoop.world.bounds(),
    timelineSummary: () => frameLoop.world.timelineSummary(),
    stateAt: (point) => frameLoop.world.stateAt(point),
    describe() {
      const { name, author, comments } = frameLoop.world.pattern();
      return { name, author, comments };
    },
    async write(format) {
      const { writePattern } = await import('../../formats/write.ts');
      return writePattern(frameLoop.world.pattern(), format);
    },
    async cellsIn(box) {
      const { checkPieceSize } = await import('../../core/cells/piece.ts');
      const cells = crop(frameLoop.world.pattern().cells, box);
      checkPieceSize(cells);
      return cells;
    },
    async surroundings(centre, radius) {
      const { surroundingsOf } = await import('../../analysis/surroundings.ts');
      return surroundingsOf(frameLoop.world, centre, radius);
    },
    async patternToAnalyse() {
      const { checkAnalysable } = await import('../../analysis/analysable.ts');
      const pattern = frameLoop.world.pattern();
      checkAnalysable(pattern);
      return pattern;
    },
  };
}
