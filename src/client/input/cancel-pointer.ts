/** Ends a press that has begun, just as if the system had taken it away. */
export function cancelPointer(down: PointerEvent, target: EventTarget): void {
  target.dispatchEvent(new PointerEvent('pointercancel', down));
}
