import { describe } from 'vitest';
import { findProgram } from '../../scripts/programs.ts';

/** A suite that needs a program. `npm test` installs it where it can, and says so where not. */
export function describeWith(program) {
  return describe.skipIf(!findProgram(program) && process.env.CI !== 'true');
}
