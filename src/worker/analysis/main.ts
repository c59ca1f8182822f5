// A worker of its own, so that no analysis, however long, holds up the board.

import { takeCensus } from '../../analysis/census.ts';
import { AnalysisContext } from '../../analysis/context.ts';
import { findingAt, findingOf } from '../../analysis/finding.ts';
import { judge } from '../../lessons/judge.ts';
import { serveRequests, type Handlers } from '../../rpc/serve.ts';
import { browserEngines } from '../kernels.ts';
import { causeOf } from '../problems.ts';
import type { AnalysisRequests } from './protocol.ts';

const context = browserEngines().then((createEngine) => new AnalysisContext(createEngine));

const handlers: Handlers<AnalysisRequests> = {
  census: async (pattern, limit) => takeCensus(pattern, await context, limit),
  findingAt: async (around, reach) => findingAt(around, reach, await context),
  findingOf: async (cells, rule) => findingOf(cells, rule, await context),
  judge: async (challenge, answer) => judge(challenge, answer, await context),
};

serveRequests<AnalysisRequests>(self, handlers, { causeOf });
