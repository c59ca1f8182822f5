import type { Pattern } from '../core/pattern.ts';
import { encodeRulestring } from '../core/rules/rule-source.ts';
import { chooseEngine } from '../engines/choose-engine.ts';
import type { Engine } from '../engines/engine.ts';
import type { CreateEngine } from '../engines/engines.ts';
import type { Claims } from '../library/entry.ts';
import { animatePreview, type PreviewAnimation } from '../library/preview-animation.ts';

/** Each engine has a memory of its own, so one serves for every preview in its rule and on its board. */
let engine: Engine | undefined;

export function runPreview(
  createEngine: CreateEngine,
  pattern: Pattern,
  claims: Claims,
): PreviewAnimation {
  return animatePreview(pattern, claims, () => {
    if (engine && encodeRulestring(engine) === encodeRulestring(pattern)) {
      engine.load(pattern.cells, 0n);
    } else {
      engine = createEngine(pattern, { engine: chooseEngine('tiles', pattern) });
    }
    return engine;
  });
}
