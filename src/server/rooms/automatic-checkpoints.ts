// Which boards a room keeps by itself, when a Clear or a Put back takes them away.

import { BEFORE_CLEAR, BEFORE_RESTORE, EARLIER_BOARDS } from '../../rooms/standing.ts';
import type { StoredCheckpoint } from '../stores/records.ts';

const DEEDS = { [BEFORE_CLEAR]: 'Clear', [BEFORE_RESTORE]: 'Put back' };

export type KeptBoard = Omit<StoredCheckpoint, 'id' | 'name'>;

/**
 * The board that had this id stays as an earlier one, beside the fullest of those before it: anyone
 * may tap a cell and clear again, and that must not cost a class its work.
 */
export function withAutomatic(
  checkpoints: readonly StoredCheckpoint[],
  id: keyof typeof DEEDS,
  board: KeptBoard,
): readonly StoredCheckpoint[] {
  if (board.population === 0) return checkpoints;
  // An owner who looks at one checkpoint after another replaces nothing new.
  if (id === BEFORE_RESTORE && checkpoints.some((each) => isSame(each, board))) return checkpoints;
  const last = checkpoints.find((each) => each.id === id);
  const kept = [...checkpoints, { ...board, id, name: `Before the last ${DEEDS[id]}` }];
  if (!last) return kept;
  if (isSame(last, board)) return kept.filter((each) => each !== last);

  const [fullest, dropped] = checkpoints
    .filter((each) => EARLIER_BOARDS.includes(each.id))
    .sort((one, other) => other.population - one.population);
  const earlier = {
    ...last,
    id: EARLIER_BOARDS.find((each) => each !== fullest?.id)!,
    name: `Before an earlier ${DEEDS[id]}`,
  };
  return kept.filter((each) => each !== dropped).map((each) => (each === last ? earlier : each));
}

function isSame(one: KeptBoard, other: KeptBoard): boolean {
  return one.cells === other.cells && one.width === other.width && one.height === other.height;
}
