/** A failure that the user can act on. Its message is a whole phrase, fit to show as it is. */
export class PetriError extends Error {
  override name = 'PetriError';
}

/** A rule or a bounded grid that is mistyped, or that Petri does not run. */
export class RuleError extends PetriError {
  override name = 'RuleError';
}

/** A name that only a rule file could define. */
export class UnknownRuleError extends RuleError {
  constructor(
    message: string,
    readonly ruleName: string,
  ) {
    super(message);
  }
}

/** Input that holds no pattern, or a broken one. */
export class FormatError extends PetriError {
  override name = 'FormatError';

  /**
   * @param line counts from 1, and is absent when no single line is at fault.
   * @param file is present when the fault lies in a rule file, or in a file within a zip.
   */
  constructor(
    message: string,
    readonly line?: number,
    readonly file?: string,
  ) {
    super(message);
  }
}

/** Such as `Codd.rule, line 3: …`. */
export function placedMessage({ file, line, message }: FormatError): string {
  const place = [file, line && `line ${line}`].filter(Boolean).join(', ');
  return place ? `${place}: ${message}` : message;
}

/** Something is larger than a stated limit, or than a memory budget. */
export class LimitError extends PetriError {
  override name = 'LimitError';
}

/** More memory would have helped. */
export class BudgetError extends LimitError {
  constructor(megabytes: number) {
    super(`the pattern has outgrown its memory budget of ${megabytes} MB`);
  }
}
