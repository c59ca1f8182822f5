import type { Pattern } from '../core/pattern.ts';
import { sameRule, sameRulestring } from '../core/rules/rule-source.ts';
import type { LifeLikeRule } from '../core/rules/rule.ts';
import type { Engine } from '../engines/engine.ts';
import { checkAnalysable } from './analysable.ts';
import { AshFinder } from './ash-finder.ts';
import { Catalogue } from './catalogue.ts';
import type { CataloguedRule } from './poses.ts';
import { EngineRun, type OnProgress } from './run.ts';

/** What analyses share, so that many of them need only one engine, and identify each object once. */
export class AnalysisContext {
  private engine?: Engine;
  private catalogue?: Catalogue;
  private finder?: AshFinder;

  constructor(
    private readonly createEngine: (pattern: Pattern) => Engine,
    private readonly onProgress?: OnProgress,
  ) {}

  /** An engine that holds the pattern at generation 0, until this is next called. */
  load(pattern: Pattern): Engine {
    checkAnalysable(pattern);
    if (this.engine && sameRulestring(this.engine, pattern)) {
      this.engine.load(pattern.cells, 0n);
    } else {
      this.engine = this.createEngine({ ...pattern, generation: 0n });
    }
    return this.engine;
  }

  /** The same, as a run that reports its progress. */
  run(pattern: Pattern): EngineRun {
    return new EngineRun(this.load(pattern), this.onProgress);
  }

  finderFor(rule: LifeLikeRule): AshFinder {
    if (!this.finder || !sameRule(this.finder.rule, rule)) {
      this.finder = new AshFinder(rule);
    }
    return this.finder;
  }

  catalogueFor(rule: CataloguedRule): Catalogue {
    if (!this.catalogue || !sameRule(this.catalogue.rule, rule)) {
      this.catalogue = new Catalogue(rule);
    }
    return this.catalogue;
  }
}
