export type Unsubscribe = () => void;

/** Tells its subscribers of each event. State, which has a present value, is a signal instead. */
export class Emitter<Event = void> {
  private readonly listeners = new Set<(event: Event) => void>();

  emit(event: Event): void {
    for (const listener of [...this.listeners]) listener(event);
  }

  subscribe(listener: (event: Event) => void): Unsubscribe {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}
