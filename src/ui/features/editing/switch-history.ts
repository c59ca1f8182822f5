import { historyOf } from '../../../core/rules/history.ts';
import { nameOfRule } from '../../../core/rules/named-rules.ts';
import type { Rule } from '../../../core/rules/rule.ts';
import type { AppBoard, BoardContext } from '../../shared/contexts.ts';

/** The last thing that was asked of the world was a switch that dropped its marks. */
let marksJustDropped = false;
let switching: Promise<unknown> = Promise.resolve();

/**
 * Turns the world into its History, or back. It is one step of undo, which brings marks back. So
 * does a switch straight back, or else a double tap would seem to do nothing but wipe them.
 */
export function switchHistory(app: BoardContext): Promise<void> {
  const next = switching.then(() => switchOnce(app));
  switching = next.catch(() => undefined);
  return next;
}

async function switchOnce({ board, notices }: BoardContext): Promise<void> {
  const { running, held } = board.status.value!;
  if (marksJustDropped && (!running || held)) {
    if (await board.apply({ type: 'undo' })) notices.tell('The trails and marks are back.');
    return;
  }

  const present = board.rule.value!;
  const rule = present.kind === 'history' ? present.base : historyOf(present);
  const { stateless } = await board.bridge.call('lossesOf', { rule });
  if (!(await board.apply({ type: 'reshape', rule }))) return;
  if (rule.kind === 'history') {
    return notices.tell(`${nameOf(rule)}: cells leave trails, and can be marked.`);
  }
  noteMarksDropped(board);
  const undo = stateless ? ' Undo brings the trails and marks back.' : '';
  notices.tell(`Back to ${nameOf(rule)}.${undo}`);
}

function noteMarksDropped({ bridge }: AppBoard): void {
  marksJustDropped = true;
  const endings = [
    bridge.on('sent', ({ name }) => name === 'apply' && forget()),
    bridge.on('switched', forget),
  ];
  function forget(): void {
    marksJustDropped = false;
    for (const ending of endings) ending();
  }
}

function nameOf({ notation }: Rule): string {
  return nameOfRule(notation) ?? notation;
}
