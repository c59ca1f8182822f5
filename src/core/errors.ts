/** A failure that the user can act on. Its message is a whole phrase, fit to show as it is. */
export class PetriError extends Error {
  override name = 'PetriError';
}

/** A rule or a bounded grid that is mistyped, or that Petri does not run. */
export class RuleError extends PetriError {
  override name = 'RuleError';
}

/** Input that holds no pattern, or a broken one. */
export class FormatError extends PetriError {
  override name = 'FormatError';

  /** @param line counts from 1, and is absent when no single line is at fault. */
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

/** Something is larger than a stated limit, or than a memory budget. */
export class LimitError extends PetriError {
  override name = 'LimitError';
}
