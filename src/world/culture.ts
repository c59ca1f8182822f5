import type { Cell } from '../core/cell.ts';
import type { Description, Pattern } from '../core/pattern.ts';
import { spellRulestring } from '../core/rule-notation.ts';
import type { Engine } from '../engines/engine.ts';
import type { Moment } from './history.ts';

/** The living cells of a local world: an engine that can name the present, and go back to it. */
export class Culture {
  engine: Engine;
  description: Description;
  /** Known until time passes, so that a run of edits shares one keyframe. */
  private present?: Moment;

  constructor(
    pattern: Pattern,
    private readonly createEngine: (pattern: Pattern) => Engine,
  ) {
    this.engine = createEngine(pattern);
    this.description = descriptionOf(pattern);
  }

  pattern(): Pattern {
    const { rule, topology, generation } = this.engine;
    return { ...this.description, rule, topology, generation, cells: this.engine.snapshot() };
  }

  moment(): Moment {
    return (this.present ??= { keyframe: this.pattern(), strokes: [] });
  }

  advance(generations: bigint, budgetMs: number): bigint {
    this.present = undefined;
    return this.engine.advance(generations, budgetMs);
  }

  draw(cells: readonly Cell[]): void {
    const { keyframe, strokes } = this.moment();
    this.orStayAsIs(() => this.engine.edit(cells));
    this.present = { keyframe, strokes: [...strokes, cells] };
  }

  become(moment: Moment): void {
    this.orStayAsIs(() => this.load(moment));
  }

  private orStayAsIs(change: () => void): void {
    const before = this.moment();
    try {
      change();
    } catch (error) {
      this.load(before);
      throw error;
    }
  }

  private load(moment: Moment): void {
    const { keyframe, strokes } = moment;
    if (spellRulestring(keyframe) === spellRulestring(this.engine)) {
      this.engine.load(keyframe.cells, keyframe.generation);
    } else {
      this.engine = this.createEngine(keyframe);
    }
    if (strokes.length > 0) this.engine.edit(strokes.flat());
    this.description = descriptionOf(keyframe);
    this.present = moment;
  }
}

function descriptionOf({ name, author, comments }: Description): Description {
  return { name, author, comments };
}
