// The engines of rule tables: see kernels/table-tiles and kernels/table-hashlife.

import type { Rule, RuleTree } from '../../core/rules/rule.ts';
import type { Patience } from '../auto/engine-selector.ts';
import type { EngineFactory, FamilyParts } from '../family.ts';
import type { AnyKernel, Host, KernelExports } from '../kernel.ts';
import { hashLifeOn } from '../hashlife/parts.ts';
import { enginesOf } from '../tiles-and-hashlife.ts';

interface TreeExports {
  reserveTree(entries: number, root: number, corners: boolean, centreFirst: boolean): number;
}

/** What a cell costs beside a word of Life, and a base case beside Life's: see effort.ts. */
const RULE_COST: Record<RuleTree['neighbours'], number> = { 4: 1.2, 8: 1.6 };

/**
 * Most tables are machines, which repeat, but of more small parts than HashLife learns at once. And as
 * cells sleep one by one, tiles cost more than a count of blocks foresees when the blocks fill up.
 */
const PATIENCE: Patience = { smallestTrial: 60, margin: 2 };

export async function load({ simd, readKernel }: FamilyParts): Promise<EngineFactory> {
  const compile = async (name: string): Promise<WebAssembly.Module> =>
    WebAssembly.compile(await readKernel(name));
  const [tiles, hashLife] = await Promise.all([compile('table-tiles'), compile('table-hashlife')]);
  const parts = hashLifeOn(new TableKernel(hashLife, simd), PATIENCE);
  return enginesOf(new TableKernel(tiles, simd), () => parts);
}

/** A kernel of a byte a cell, which is given a rule's tree as data. */
class TableKernel<Exports extends KernelExports> implements AnyKernel<Exports> {
  constructor(
    private readonly module: WebAssembly.Module,
    readonly simd: boolean,
  ) {}

  start(rule: Rule, budgetBytes: number, host: Host): Exports {
    const { neighbours, centreFirst, nodes, root } = treeOf(rule);
    const { exports } = new WebAssembly.Instance(this.module, { host: { ...host } });
    const kernel = exports as unknown as Exports & TreeExports;
    const start = kernel.reserveTree(nodes.length, root, neighbours === 8, centreFirst);
    const entries = new Uint32Array(kernel.memory.buffer, start, nodes.length);
    for (let at = 0; at < nodes.length; at++) {
      entries[at] = start + nodes[at]! * entries.BYTES_PER_ELEMENT;
    }
    // The tree lies at the start of the kernel's memory, but the budget is for the cells.
    kernel.configure(rule.states, budgetBytes + nodes.byteLength);
    return kernel;
  }

  ruleCost(rule: Rule): number {
    return RULE_COST[treeOf(rule).neighbours];
  }
}

function treeOf(rule: Rule): RuleTree {
  if (rule.kind !== 'table') throw new Error(`${rule.notation} is not a rule table`);
  return rule.tree;
}
