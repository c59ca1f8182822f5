// The types of `petri-life/element`, as they are published. The element implements them.

export interface PetriLifeEventMap extends Omit<HTMLElementEventMap, 'error'> {
  /** A pattern has opened. */
  ready: Event;
  play: Event;
  pause: Event;
  /** The generation or the cells have changed. At most about twenty come in a second. */
  change: Event;
  /** The pattern could not be opened or run. The element shows the same message. */
  error: ErrorEvent;
  /** It opened, but perhaps not as its author meant. */
  warning: CustomEvent<string>;
}

export interface PetriLifeMembers {
  /** The address of a pattern file, or a link from Share. */
  src: string | null;
  /** The name of a pattern in Petri's library. */
  pattern: string | null;
  rule: string | null;
  /** Generations a second, or `max`. */
  speed: string | number | null;
  /** The generation at which it starts again. */
  loop: string | number | null;
  /** The cells to show: `x y width height`, about their middle, and perhaps an angle. */
  view: string | null;
  autoplay: boolean;
  editable: boolean;
  /** `none` hides them. */
  controls: string | null;
  theme: 'light' | 'dark' | 'auto' | null;
  /** Where **Open in Petri** leads. */
  app: string | null;

  readonly generation: number;
  readonly population: number;
  readonly playing: boolean;
  /** Resolves when the present pattern has opened, and rejects if it cannot. */
  readonly ready: Promise<void>;

  play(): Promise<void>;
  pause(): Promise<void>;
  /** Pauses, and resolves when it has gone on by so many generations, or back. */
  step(generations?: number): Promise<void>;
  /** Goes back to the pattern and the view as they were given. */
  reset(): Promise<void>;
}

export interface PetriLifeElement extends PetriLifeMembers, HTMLElement {
  addEventListener<Type extends keyof PetriLifeEventMap>(
    type: Type,
    listener: (this: PetriLifeElement, event: PetriLifeEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

export const PetriLifeElement: new () => PetriLifeElement;

declare global {
  interface HTMLElementTagNameMap {
    'petri-life': PetriLifeElement;
  }
}
