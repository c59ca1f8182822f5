import { similarity } from '../../../camera/matrix.ts';
import { isUnbounded } from '../../../core/geometry/topology.ts';
import type { Rule } from '../../../core/rules/rule.ts';
import { ANY_SOUP, startingPattern, type RulePreset } from '../../../library/rule-presets.ts';
import { DEFAULT_SPEED } from '../../../world/pace.ts';
import type { PageContext } from '../../shared/contexts.ts';
import { runAt } from '../../shared/run-at.ts';

/** In pixels a cell: for a soup that fills the board, and for a patch that is yet to grow. */
const SCALE = 4;
const PATCH_SCALE = 6;

/** Runs a rule from a start that suits it, in a new world, so that the user's own is left as it is. */
export async function tryRule(app: PageContext, rule: Rule, preset?: RulePreset): Promise<void> {
  const { board } = app;
  const { middle, width, height } = board.visibleArea();
  const size = { width: Math.floor(width / SCALE), height: Math.floor(height / SCALE) };
  const starter = preset?.starter ?? ANY_SOUP;
  const pattern = startingPattern(rule, starter, size, Math.floor(Math.random() * 2 ** 32));
  await board.bridge.call('tryOut', { ...pattern, name: preset?.name ?? rule.notation });
  app.sheet.close();
  // A patch needs room to grow, which fitting it would not leave.
  const grows = isUnbounded(pattern.topology) && !('rle' in starter);
  const roomy = { origin: { x: 0n, y: 0n }, matrix: similarity(PATCH_SCALE, 0, [0, 0], middle) };
  await app.showChosenWorld(grows ? roomy : undefined);
  await runAt(board, DEFAULT_SPEED);
}
