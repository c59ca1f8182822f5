// A worker of its own, so that no analysis, however long, holds up the board.

import { Lab } from '../../analysis/lab.ts';
import { browserEngines } from '../kernels.ts';
import { causeOf } from '../troubles.ts';
import { QUESTIONS, type Asked, type Reply } from './questions.ts';

const opening = browserEngines().then((createEngine) => new Lab(createEngine));

addEventListener('message', async ({ data: { name, details } }: MessageEvent<Asked>) => {
  try {
    const answer = QUESTIONS[name] as (lab: Lab, ...details: unknown[]) => unknown;
    postMessage({ value: answer(await opening, ...details) } satisfies Reply);
  } catch (error) {
    postMessage({ error: causeOf(error) } satisfies Reply);
  }
});
