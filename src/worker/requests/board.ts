import { crop } from '../../core/crop.ts';
import { lossesOf } from '../../world/reshape-plan.ts';
import type { Stage } from '../stage.ts';
import type { BoardRequests, Handlers } from './requests.ts';

export function boardHandlers(
  stage: Stage,
  apply: BoardRequests['apply'],
): Handlers<BoardRequests> {
  return {
    apply,
    holdStill: (still) => stage.world.holdStill?.(still),
    lossesOf: (to) => lossesOf(to, stage.world.pattern()),
    bounds: () => stage.world.bounds(),
    chronicle: () => stage.world.chronicle?.(),
    stateAt: (point) => stage.world.stateAt(point),
    describe() {
      const { name, author, comments } = stage.world.pattern();
      return { name, author, comments };
    },
    async write(format) {
      const { writePattern } = await import('../../formats/write.ts');
      return writePattern(stage.world.pattern(), format);
    },
    async cellsIn(box) {
      const { checkPieceSize } = await import('../../core/piece.ts');
      const cells = crop(stage.world.pattern().cells, box);
      checkPieceSize(cells);
      return cells;
    },
    async surroundings(centre, radius) {
      const { surroundingsOf } = await import('../../analysis/surroundings.ts');
      return surroundingsOf(stage.world, centre, radius);
    },
    async patternToAnalyse() {
      const { checkAnalysable } = await import('../../analysis/analysable.ts');
      const pattern = stage.world.pattern();
      checkAnalysable(pattern);
      return pattern;
    },
  };
}
