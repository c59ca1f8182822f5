// The rules that a world may come to run. Their engines must be loaded first, as nothing waits in
// the middle of a seek or an undo.

import type { Rule } from '../core/rules/rule.ts';
import type { Command } from './commands.ts';
import type { Edit } from './timeline/edit.ts';
import type { Amendment, Recording } from './timeline/recording.ts';

export function rulesOfChange(change: Command | Edit): Rule[] {
  if (change.type === 'merged') return [change.result.rule];
  return 'rule' in change && change.rule ? [change.rule] : [];
}

export function rulesOfPast(past: Recording | Amendment): Rule[] {
  return [
    ...(past.opening ? [past.opening.rule] : []),
    ...past.edits.flatMap(({ edit }) => rulesOfChange(edit)),
    ...(('undo' in past && past.undo?.flatMap(rulesOfPast)) || []),
  ];
}
