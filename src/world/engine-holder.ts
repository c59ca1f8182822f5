import { createPattern, type Pattern } from '../core/pattern.ts';
import { sameRulestring } from '../core/rules/rule-source.ts';
import { chooseEngine } from '../engines/choose-engine.ts';
import type { Engine } from '../engines/engine.ts';
import type { CreateEngine, EngineName } from '../engines/engines.ts';
import { rewritten } from './rewrites.ts';
import type { Edit } from './timeline/edit.ts';

/** The living cells of a local world: an engine, which is replaced when it no longer suits. */
export class EngineHolder {
  engine: Engine;
  choice: EngineName = 'auto';

  constructor(
    pattern: Pattern,
    private readonly createEngine: CreateEngine,
  ) {
    this.engine = this.engineFor(pattern);
  }

  pattern(): Pattern {
    const { rule, topology, generation } = this.engine;
    return createPattern({ rule, topology, generation, cells: this.engine.snapshot() });
  }

  load(pattern: Pattern): void {
    if (sameRulestring(pattern, this.engine)) {
      this.engine.load(pattern.cells, pattern.generation);
    } else {
      this.engine = this.engineFor(pattern);
    }
  }

  edit(edit: Edit): void {
    if (edit.type === 'draw') this.engine.edit(edit.cells);
    else this.load(rewritten(this.pattern(), edit));
  }

  choose(choice: EngineName): void {
    if (choice === this.choice) return;
    this.engine = this.engineFor(this.pattern(), choice);
    this.choice = choice;
  }

  private engineFor(pattern: Pattern, choice = this.choice): Engine {
    return this.createEngine(pattern, { engine: chooseEngine(choice, pattern) });
  }
}
