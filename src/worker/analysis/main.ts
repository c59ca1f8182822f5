// A worker of its own, so that no analysis, however long, holds up the board.

import { takeCensus } from '../../analysis/census.ts';
import { AnalysisContext } from '../../analysis/context.ts';
import { findingAt, findingInRange, findingOf } from '../../analysis/finding.ts';
import { advanceAlone, rewindAlone } from '../../analysis/retime.ts';
import type { Rule } from '../../core/rules/rule.ts';
import { judge } from '../../lessons/judge.ts';
import { emitFrom, serveRequests, type Handlers } from '../../rpc/serve.ts';
import { browserEngines } from '../kernels.ts';
import { causeOf } from '../problems.ts';
import type { AnalysisEvents, AnalysisRequests } from './protocol.ts';

const emit = emitFrom<AnalysisEvents>(self);
const enginesFor = browserEngines();
let context: AnalysisContext | undefined;

async function contextFor(...rules: Rule[]): Promise<AnalysisContext> {
  const createEngine = await enginesFor(rules);
  return (context ??= new AnalysisContext(createEngine, (generation) =>
    emit('progress', generation),
  ));
}

const handlers: Handlers<AnalysisRequests> = {
  census: async (pattern, limit) => takeCensus(pattern, await contextFor(pattern.rule), limit),
  findingAt: async (around, reach) => findingAt(around, reach, await contextFor(around.rule)),
  findingInRange: async (near, reach) => findingInRange(near, reach, await contextFor(near.rule)),
  findingOf: async (cells, rule) => findingOf(cells, rule, await contextFor(rule)),
  retime: async (pattern, way) =>
    (way === 'advance' ? advanceAlone : rewindAlone)(pattern, await enginesFor([pattern.rule])),
  judge: async (challenge, answer) => judge(challenge, answer, await contextFor()),
};

serveRequests<AnalysisRequests>(self, handlers, { causeOf });
