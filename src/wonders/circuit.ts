import { ALIVE, type Point, type State } from '../core/cells/cell.ts';
import type { Command } from '../world/commands.ts';
import type { Place } from './place.ts';

/** The cells of one generation. */
export interface Board {
  readonly generation: bigint;
  stateAt(point: Point): State;
}

/** An input or an output. Its value is read from the cells, so it tells the truth about a wreck. */
export interface Terminal {
  readonly name: string;
  /** Where its label stands. */
  readonly label: Place;
  isOn(board: Board): boolean;
}

export interface Input extends Terminal {
  /** The middle of the cells that `flip` changes. */
  readonly site: Place;
  /** The edit that turns it on or off. It is safe in any generation. */
  flip(board: Board): Command;
}

export interface Circuit {
  readonly inputs: readonly Input[];
  readonly outputs: readonly Terminal[];
  /** What the outputs say, in a few words. */
  summarise(outputs: readonly boolean[]): string;
}

export interface Reading {
  readonly inputs: readonly boolean[];
  readonly outputs: readonly boolean[];
}

export function readCircuit({ inputs, outputs }: Circuit, board: Board): Reading {
  const read = (terminal: Terminal): boolean => terminal.isOn(board);
  return { inputs: inputs.map(read), outputs: outputs.map(read) };
}

export function isAlive(board: Board, point: Point): boolean {
  return board.stateAt(point) === ALIVE;
}
