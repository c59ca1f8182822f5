/** What the sheet "A rule is needed" asks for, and what goes on once it is kept. */
export interface RuleQuestion {
  readonly name: string;
  readonly given: () => unknown;
}
