import { cancelPointer } from './cancel-pointer.ts';

/** While a pen is on the board, a touch is the hand that holds it, whichever of them came first. */
export function ignorePalms(board: HTMLElement, signal: AbortSignal): void {
  const down = new Map<number, PointerEvent>();
  const downOf = (type: string): PointerEvent[] =>
    [...down.values()].filter(({ pointerType }) => pointerType === type);

  const onDown = (event: PointerEvent): void => {
    if (event.pointerType === 'touch' && downOf('pen').length > 0) return event.stopPropagation();
    if (event.pointerType === 'pen') for (const palm of downOf('touch')) cancelPointer(palm, board);
    down.set(event.pointerId, event);
  };
  const onUp = ({ pointerId }: PointerEvent): void => void down.delete(pointerId);

  const options = { capture: true, signal };
  board.addEventListener('pointerdown', onDown, options);
  addEventListener('pointerup', onUp, options);
  addEventListener('pointercancel', onUp, options);
}
