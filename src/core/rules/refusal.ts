/** Throws a `RuleError` about the text that is being read. */
export type Refuse = (cause: string) => never;

export const TRIANGULAR = 'Petri does not run rules on a triangular grid';

/** Families that other programs run, by how their rules are spelled in lower case with no spaces. */
const OTHER_FAMILIES: readonly (readonly [RegExp, string])[] = [
  [/^[bs]?[\dxyz]*\/[bs]?[\dxyz]*(?:\/[cg]?\d+)?l[eviobr]?$/, TRIANGULAR],
  [/investigator$/, 'Petri does not run Investigator rules'],
  [/^m(?:s,d)?\d+(?:[,;]\d+){15}$/, 'Petri does not run Margolus rules'],
  [/^2pca4,/, 'Petri does not run partitioned cellular automata'],
  [/^(?=.*\d[omp])b[\domp-]*\/?s[\domp-]*h$/, 'Petri does not run hexagonal rules with letters'],
  [/^[br]\d.*\|[br]\d/, 'Petri does not run alternating rules'],
];

/** Names the family of a rule that Petri knows of, and does not run. */
export function whyOtherFamily(spelled: string): string | undefined {
  return OTHER_FAMILIES.find(([spelling]) => spelling.test(spelled))?.[1];
}
