// A worker of its own, so that no analysis, however long, holds up the board.

import { AnalysisContext } from '../../analysis/context.ts';
import { browserEngines } from '../kernels.ts';
import { causeOf } from '../problems.ts';
import { QUESTIONS, type Asked, type Reply } from './questions.ts';

const opening = browserEngines().then((createEngine) => new AnalysisContext(createEngine));

addEventListener('message', async ({ data: { name, details } }: MessageEvent<Asked>) => {
  try {
    const answer = QUESTIONS[name] as (context: AnalysisContext, ...details: unknown[]) => unknown;
    postMessage({ value: answer(await opening, ...details) } satisfies Reply);
  } catch (error) {
    postMessage({ error: causeOf(error) } satisfies Reply);
  }
});
