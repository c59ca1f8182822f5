import type { WorldStatus } from '../../world/world.ts';
import type {
  Action,
  ActionName,
  Feature,
  FeatureNames,
  MenuRow,
  MenuSection,
  Sheet,
  SheetName,
  Slots,
} from './feature.ts';

export type AnyFeature = { [Name in keyof FeatureNames]: Feature<Name> }[keyof FeatureNames];

/** What all the features have declared. It is the only way from the shell to any of them. */
export class FeatureSet {
  readonly sheets: Record<SheetName, Sheet>;
  readonly actions: Record<ActionName, Action>;

  constructor(private readonly features: readonly AnyFeature[]) {
    this.sheets = Object.assign({}, ...features.map(({ sheets }) => sheets));
    this.actions = Object.assign({}, ...features.map(({ actions }) => actions));
  }

  menuRows(section: MenuSection, world: WorldStatus): MenuRow[] {
    return this.features
      .flatMap((feature) => feature.menu?.(world)[section] ?? [])
      .filter((row) => row !== false);
  }

  fill<Name extends keyof Slots>(
    slot: Name,
    ...given: Parameters<Slots[Name]>
  ): ReturnType<Slots[Name]> | undefined {
    for (const feature of this.features) {
      const fill = feature[slot];
      const answer = fill && Reflect.apply(fill, feature, given);
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  start(): void {
    for (const feature of this.features) feature.start?.();
  }
}
