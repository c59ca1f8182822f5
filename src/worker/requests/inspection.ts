import type { EnginesFor } from '../../engines/engines.ts';
import type { Handlers } from '../../rpc/serve.ts';
import type { FrameLoop } from '../frame-loop.ts';
import type { InspectionRequests } from './requests.ts';

export function inspectionHandlers(
  frameLoop: FrameLoop,
  enginesFor: EnginesFor,
): Handlers<InspectionRequests> {
  return {
    holdStill: (still) => frameLoop.world.holdStill(still),
    lossesOf: async (to) => (await import('../../world/losses.ts')).lossesIn(frameLoop.world, to),
    timelineSummary: () => frameLoop.world.timelineSummary(),
    describe() {
      const { world } = frameLoop;
      const { name, author, comments } = world.description?.() ?? world.pattern();
      return { name, author, comments };
    },
    async cellsIn(box) {
      const { cellsIn } = await import('../../world/cells-in.ts');
      return cellsIn(frameLoop.world, box);
    },
    async surroundings(centre, radius) {
      const { surroundingsOf } = await import('../../analysis/surroundings.ts');
      return surroundingsOf(frameLoop.world, centre, radius);
    },
    async patternToAnalyse() {
      const { checkAnalysable, checkPopulation } = await import('../../analysis/analysable.ts');
      // Before it is packed, which takes as long as it is large.
      checkPopulation(frameLoop.world.status().population);
      const pattern = frameLoop.world.pattern();
      checkAnalysable(pattern);
      return pattern;
    },
    async previewAnimation(pattern, claims) {
      const { runPreview } = await import('../preview-engine.ts');
      return runPreview(await enginesFor([pattern.rule]), pattern, claims);
    },
  };
}
