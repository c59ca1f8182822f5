import type { Pattern } from '../core/pattern.ts';
import { encodeRulestring } from '../core/rules/rule-source.ts';
import { chooseEngine } from '../engines/choose-engine.ts';
import type { Engine } from '../engines/engine.ts';
import type { CreateEngine } from '../engines/engines.ts';
import type { Claims } from '../library/entry.ts';
import {
  animatePreview,
  findRepetition,
  stillOf,
  type PreviewAnimation,
} from '../library/preview-animation.ts';

/** Each engine has a memory of its own, so one serves for every preview in its rule and on its board. */
let engine: Engine | undefined;

export function runPreview(
  createEngine: CreateEngine,
  pattern: Pattern,
  claims: Claims,
): PreviewAnimation {
  return animatePreview(pattern, claims, () => loaded(createEngine, pattern));
}

/** For a pattern of which nothing is known. It moves only if it turns out to repeat. */
export function runPreviewIfRepeating(
  createEngine: CreateEngine,
  pattern: Pattern,
): PreviewAnimation {
  const claims = findRepetition(pattern, () => loaded(createEngine, pattern));
  return claims ? runPreview(createEngine, pattern, claims) : stillOf(pattern);
}

function loaded(createEngine: CreateEngine, pattern: Pattern): Engine {
  if (engine && encodeRulestring(engine) === encodeRulestring(pattern)) {
    engine.load(pattern.cells, 0n);
  } else {
    engine = createEngine(pattern, { engine: chooseEngine('tiles', pattern) });
  }
  return engine;
}
