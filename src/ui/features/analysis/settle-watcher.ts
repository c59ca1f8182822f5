import type { Census } from '../../../analysis/census.ts';
import { CENSUS_LIMIT } from '../../../analysis/limits.ts';
import { countShips, formatOutcome } from '../../../analysis/wording.ts';
import type { Pattern } from '../../../core/pattern.ts';
import { capitalised, counted } from '../../../core/phrases.ts';
import { hasB0 } from '../../../core/rules/life-like.ts';
import { onChange } from '../../../core/signals.ts';
import { CancelledError } from '../../../rpc/worker-bridge.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { AnalysisClient } from './analysis-client.ts';
import { worldOrigin } from './state.ts';

/** It looks this many times as far as the world has come, so its cost follows the world's own. */
const LOOK_AHEAD = 4;
const FIRST_HORIZON = 512;

/** What is known of the future of one origin. */
interface Prediction {
  readonly origin: Pattern;
  /** How many generations have been searched without an end in sight. */
  horizon: number;
  ending?: Census;
  told?: boolean;
}

/** Runs ahead of a running world, so as to say when it has settled just as it does. */
export function watchForSettling(app: ModeContext): void {
  const analysis = new AnalysisClient();
  let prediction: Prediction | undefined;
  let searching = false;

  function stopSearching(): void {
    analysis.interrupt();
    searching = false;
  }

  async function search(ahead: Prediction, horizon: number): Promise<void> {
    searching = true;
    let census: Census | undefined;
    try {
      census = await analysis.ask('census', ahead.origin, horizon);
    } catch (error) {
      if (error instanceof CancelledError) return;
      // Nobody asked for this search, so one that fails just ends; the census would say why.
    }
    searching = false;
    ahead.horizon = census ? horizon : CENSUS_LIMIT;
    if (census?.outcome !== 'unsettled') ahead.ending = census;
    // The next search is far off, and a pattern that grows may need all the memory that there is.
    analysis.release();
    look();
  }

  function look(): void {
    const [origin, status] = [worldOrigin.value, app.board.status.value];
    const { whenSettled } = app.settings.preferences.value;
    if (origin !== prediction?.origin) {
      stopSearching();
      const flashes = origin?.rule.kind === 'life-like' && hasB0(origin.rule);
      prediction = origin && { origin, horizon: flashes ? CENSUS_LIMIT : 0 };
    }
    // A card, such as a wonder's, already says what is going on.
    const quiet = whenSettled === 'nothing' || app.mode.value?.card;
    if (!prediction || !status?.running || quiet) return stopSearching();
    if (searching || prediction.told || status.held) return;

    const { ending, horizon } = prediction;
    const age = Number(status.generation - prediction.origin.generation);
    if (!ending && horizon < CENSUS_LIMIT && age >= horizon / 2) {
      void search(prediction, Math.min(Math.max(age * LOOK_AHEAD, FIRST_HORIZON), CENSUS_LIMIT));
    } else if (ending && status.generation >= ending.generation) {
      prediction.told = true;
      // That a glider goes on gliding is no news.
      if (ending.generation > prediction.origin.generation) {
        tell(app, ending, whenSettled === 'pause');
      }
    }
  }

  onChange(worldOrigin, look);
  onChange(app.board.status, look);
  look();
}

function tell(app: ModeContext, ending: Census, pause: boolean): void {
  if (pause) void app.board.apply({ type: 'goTo', generation: ending.generation });
  const ships = countShips(ending);
  const aside = ships ? `, with ${counted(ships, 'ship')} in flight` : '';
  const offer = ending.rows[0] && { label: 'Census', run: () => app.sheet.open('census') };
  app.notices.tell(`${capitalised(formatOutcome(ending))}${aside}.`, offer);
}
