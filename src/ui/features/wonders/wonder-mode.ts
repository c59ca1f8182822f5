import { computed } from '@preact/signals-core';
import type { AppBoard } from '../../shared/contexts.ts';
import type { Mode } from '../../shared/mode.ts';
import type { Guide } from './guide.ts';
import { inputAt } from './marks.ts';

/** Move, with a card. A tap on an input of a circuit flips it. Call it while Move has the board. */
export function wonderMode(guide: Guide, board: AppBoard, card: HTMLElement): Mode {
  const { wonder } = guide;
  const move = board.tool;
  const hint = computed(() => {
    const { running, held, generation } = board.status.value!;
    if (held) return 'Waiting while you edit';
    return !running && generation === 0n ? 'Press Play to watch' : undefined;
  });
  return {
    card,
    isScene: true,
    lifetime: new AbortController(),
    tool: {
      ...move,
      tap(at) {
        const input = inputAt(wonder.circuit, board.camera.view.value, at);
        if (input === undefined) move.tap(at);
        else guide.flip(input);
      },
    },
    bar: computed(() => ({
      name: wonder.title,
      hint: hint.value,
      buttons: [{ label: 'Close', keys: ['Escape'], run: () => guide.close() }],
    })),
  };
}
