import type { AshFinder } from '../analysis/ash-finder.ts';
import { cellsAfter, isPresent, type PlacedCycle, type Proof } from '../analysis/ash.ts';
import type { Catalogue } from '../analysis/catalogue.ts';
import { AnalysisContext } from '../analysis/context.ts';
import type { Cycle } from '../analysis/cycle.ts';
import { settledSince } from '../analysis/settle-unbounded.ts';
import { boxAround, cellsOfShape } from '../analysis/shape.ts';
import type { Box } from '../core/geometry/box.ts';
import { moves } from '../core/geometry/motion.ts';
import { createPattern } from '../core/pattern.ts';
import type { CreateEngine, EnginesFor, KernelSource } from '../engines/engines.ts';
import { Kernel } from '../engines/kernel.ts';
import { appearedAt } from './appearance.ts';
import { fateOf, MOST_CELLS, type Fate } from './fate.ts';
import { growingSince, type Growth, type SoupTools } from './growth.ts';
import { nameOfGrowth } from './objects.ts';
import { searchableRule } from './searchable.ts';
import { OutgrownError, SoupRun, type SoupExports } from './soup-run.ts';
import { soupPattern, type SoupSource } from './soups.ts';
import { SOUP_LAYOUTS } from './symmetries.ts';
import { TallyBuilder, type ObjectLabel } from './tally-builder.ts';
import { lifespanToMatch, longestOf, type LongLife, type SoupRange, type Tally } from './tally.ts';

export interface SliceOptions {
  /** It stops at the end of the soup in which this passes. The tally says how many were done. */
  readonly budgetMs?: number;
  /** Shorter lives are not dated, as that costs a second run: see `lifespanToMatch`. */
  readonly shortestLife?: number;
}

/** Where an object is at the generation at which it appears, on the board of `soupPattern`. */
export interface Appearance {
  readonly generation: number;
  readonly box: Box;
}

/** A soup that had died or settled by the generation of its proof. */
interface Ended {
  readonly soup: number;
  readonly proof: Proof;
}

/** So many proofs wait to be dated, at most. */
const MOST_CANDIDATES = 1000;

/** Searches the soups of one source. What it finds never depends on what it has done before. */
export class SoupSearch {
  private readonly context: AnalysisContext;
  private readonly soupRun?: SoupRun;
  private readonly finder: AshFinder;
  private readonly catalogue: Catalogue;
  private readonly tools: SoupTools;

  /** @throws a `RuleError` for a rule that cannot be searched. */
  static async open(
    source: SoupSource,
    enginesFor: EnginesFor,
    { simd, readKernel }: KernelSource,
  ): Promise<SoupSearch> {
    const kernel = simd ? new Kernel<SoupExports>(await readKernel('soups'), simd) : undefined;
    return new SoupSearch(source, await enginesFor(), kernel);
  }

  /** @param kernel needs SIMD. Without it the engine runs every soup, to the same result. */
  private constructor(
    readonly source: SoupSource,
    createEngine: CreateEngine,
    kernel?: Kernel<SoupExports>,
  ) {
    const rule = searchableRule(source.rule);
    // Soups are chaos, from which HashLife would learn nothing.
    const onTiles: CreateEngine = (pattern) => createEngine(pattern, { engine: 'tiles' });
    this.context = new AnalysisContext(onTiles);
    this.soupRun = kernel && new SoupRun(kernel, source);
    this.finder = this.context.finderFor(rule);
    this.catalogue = this.context.catalogueFor(rule);
    const apart = new AnalysisContext(onTiles);
    this.tools = {
      finder: this.finder,
      mostCells: MOST_CELLS * SOUP_LAYOUTS[source.symmetry].copies,
      runAlone: (shape) => apart.run(createPattern({ rule, cells: cellsOfShape(shape) })),
    };
  }

  search({ from, count }: SoupRange, options: SliceOptions = {}): Tally {
    const { budgetMs = Infinity, shortestLife = 0 } = options;
    const deadline = performance.now() + budgetMs;
    const tally = new TallyBuilder(this.source, from);
    let longest: LongLife[] = [];
    let candidates: Ended[] = [];

    for (let soup = from; soup < from + count; soup++) {
      const fate = this.fateOf(soup);
      tally.addSoup(fate.outcome, this.labelsOf(soup, fate));
      if (
        'proof' in fate &&
        fate.proof.seenAt >= Math.max(shortestLife, lifespanToMatch({ longest }))
      ) {
        candidates.push({ soup, proof: fate.proof });
      }
      if (candidates.length === MOST_CANDIDATES) {
        longest = this.longestAmong(candidates, longest);
        candidates = [];
      }
      if (performance.now() >= deadline) break;
    }
    longest = this.longestAmong(candidates, longest);
    return tally.build(longest.filter(({ lifespan }) => lifespan >= shortestLife));
  }

  /** Of several such objects in a soup, the one that appears first. Absent if it has none. */
  locate(soup: number, apgcode: string): Appearance | undefined {
    const fate = this.fateOf(soup);
    if ('generation' in fate) return undefined;
    const ash = 'proof' in fate ? fate.proof : this.beforeGrowth(soup, fate.growth);
    const grower = 'growth' in fate && fate.growth.growers.find((it) => it.apgcode === apgcode);
    if (grower) return { generation: ash.seenAt, box: boxAround(grower.shape, ash.origin) };

    const start = soupPattern(this.source, soup);
    return ash.objects
      .filter(({ cycle }) => this.labelOf(cycle).apgcode === apgcode)
      .map((object): Appearance => {
        const generation = appearedAt(
          object,
          ash,
          start.cells,
          this.context.run(start),
          this.finder,
        );
        return {
          generation,
          box: boxAround(cellsAfter(object, generation - ash.seenAt), ash.origin),
        };
      })
      .sort((a, b) => a.generation - b.generation)[0];
  }

  private fateOf(soup: number): Fate {
    try {
      if (this.soupRun) return fateOf(this.soupRun.begin(soup), this.tools);
    } catch (error) {
      if (!(error instanceof OutgrownError)) throw error;
    }
    return fateOf(this.context.run(soupPattern(this.source, soup)), this.tools);
  }

  private labelsOf(soup: number, fate: Fate): ObjectLabel[] {
    const labelOf = ({ cycle }: PlacedCycle): ObjectLabel => this.labelOf(cycle);
    if ('proof' in fate) return fate.proof.objects.map(labelOf);
    if ('generation' in fate) return [];
    const { rule } = this.source;
    return [
      ...fate.growth.growers.map(({ apgcode }) => ({ apgcode, name: nameOfGrowth(apgcode, rule) })),
      ...this.beforeGrowth(soup, fate.growth).objects.map(labelOf),
    ];
  }

  private labelOf(cycle: Cycle): ObjectLabel {
    const { apgcode = oversizedCode(cycle), name } = this.catalogue.identityOf(cycle);
    return { apgcode, name };
  }

  /** A growth leaves debris without end, so only what was there when it became steady is counted. */
  private beforeGrowth(soup: number, growth: Growth): Growth {
    const start = soupPattern(this.source, soup);
    const since = growingSince(this.context.run(start), growth);
    const run = this.context.run(start);
    run.advance(since);
    const cells = this.finder.cellsOf(run, growth.origin);
    const objects = growth.objects.filter((object) =>
      isPresent(object, since - growth.seenAt, cells),
    );
    return { ...growth, objects };
  }

  /** Dates the latest proofs first, so that the rest need no dating. */
  private longestAmong(candidates: Ended[], longest: LongLife[]): LongLife[] {
    for (const { soup, proof } of candidates.sort((a, b) => b.proof.seenAt - a.proof.seenAt)) {
      if (proof.seenAt < lifespanToMatch({ longest })) break;
      const start = soupPattern(this.source, soup);
      const lifespan = settledSince(start.cells, this.context.run(start), this.finder, proof);
      longest = longestOf([...longest, { soup, lifespan }]);
    }
    return longest;
  }
}

/** Catagolue's name for what is too large to be spelled out. */
function oversizedCode(cycle: Cycle): string {
  if (moves(cycle)) return `ov_q${cycle.period}`;
  return cycle.period > 1 ? `ov_p${cycle.period}` : `ov_s${cycle.phases[0]!.length}`;
}
