import { readHandLink } from '../../../formats/hand-link.ts';
import type { PageContext } from '../../shared/contexts.ts';
import { playUnlessStill } from '../../shared/run-at.ts';

/** Its speed counts before that of the pattern's script. Gives the name of a rule that it lacks. */
export async function showHandLink(app: PageContext, link: string): Promise<string | undefined> {
  const { speed, autoplay, ...given } = readHandLink(link);
  const { warnings, missingRule } = await app.board.bridge.call('openGiven', given);
  if (missingRule) return missingRule;
  await app.showChosenWorld();
  app.notices.note(warnings);
  if (speed) await app.board.apply({ type: 'speed', speed, scripted: true });
  if (autoplay) await playUnlessStill(app.board);
  return undefined;
}
