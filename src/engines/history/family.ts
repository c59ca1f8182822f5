// History and Super run on Life's own tiles and HashLife, built with kernels/history/states.ts.

import { COUNTED } from '../../core/rules/neighbourhood.ts';
import { asLifeLike, liveRuleOf, type Rule } from '../../core/rules/rule.ts';
import type { EngineFactory, FamilyParts } from '../family.ts';
import { Kernel, type Host, type KernelExports } from '../kernel.ts';
import { hashLifeOn } from '../hashlife/parts.ts';
import { enginesOf } from '../tiles-and-hashlife.ts';

/** Walls and labels reach the neighbours that the rule counts, which its gates cannot tell. */
class HistoryKernel<Exports extends KernelExports> extends Kernel<Exports> {
  override start(rule: Rule, budgetBytes: number, host: Host): Exports {
    const countedNeighbours = COUNTED[asLifeLike(liveRuleOf(rule)).neighbourhood];
    return super.start(rule, budgetBytes, { ...host, countedNeighbours });
  }
}

export async function load({ simd, readKernel }: FamilyParts): Promise<EngineFactory> {
  const [tiles, hashLife] = await Promise.all([
    readKernel('history-tiles'),
    readKernel('history-hashlife'),
  ]);
  const parts = hashLifeOn(new HistoryKernel(hashLife, simd));
  return enginesOf(new HistoryKernel(tiles, simd), () => parts);
}
