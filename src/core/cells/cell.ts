/** 0 is dead and 1 is alive. What 2 and up are is the rule's to say: see rules/rule.ts. */
export type State = number;

export const DEAD: State = 0;
export const ALIVE: State = 1;

/** A place on the board. x grows right and y grows down, without limit. */
export interface Point {
  readonly x: bigint;
  readonly y: bigint;
}

export interface Cell extends Point {
  readonly state: State;
}
