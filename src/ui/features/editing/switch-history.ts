import { historyOf } from '../../../core/rules/history.ts';
import { nameOfRule } from '../../../core/rules/named-rules.ts';
import type { BoardContext } from '../../shared/contexts.ts';

/** Turns the world into its History, or back. It is one step of undo, which brings marks back. */
export async function switchHistory({ board, notices }: BoardContext): Promise<void> {
  const present = board.rule.value!;
  const rule = present.kind === 'history' ? present.base : historyOf(present);
  const { stateless } = await board.bridge.call('lossesOf', { rule });
  if (!(await board.apply({ type: 'reshape', rule }))) return;
  const name = nameOfRule(rule.notation) ?? rule.notation;
  if (rule.kind === 'history') notices.tell(`${name}: cells leave trails, and can be marked.`);
  else {
    notices.tell(`Back to ${name}.${stateless ? ' Undo brings the trails and marks back.' : ''}`);
  }
}
