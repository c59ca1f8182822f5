// What passes between a page and a worker. A protocol is two interfaces: its requests, each a
// method, and its events, each the type of a value.

export type ParametersOf<Request> = Request extends (...parameters: infer All) => unknown
  ? All
  : never;

export type AnswerOf<Request> = Request extends (...parameters: never) => infer Answer
  ? Answer
  : never;

export interface ToWorker {
  /** Absent when no answer is wanted. */
  readonly id?: number;
  readonly name: string;
  readonly parameters: readonly unknown[];
}

export type ToPage =
  | { readonly event: string; readonly value: unknown }
  | { readonly id: number; readonly value: unknown }
  | { readonly id: number; readonly error: string };
