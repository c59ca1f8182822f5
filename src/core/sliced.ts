/** Work that can be put down whenever it yields. */
export type Sliced<Result> = Generator<undefined, Result>;

export function allAtOnce<Result>(work: Generator<unknown, Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

/** Does one slice at least. The deadline is by `performance.now`. */
export function workUntil<Progress, Result>(
  work: Generator<Progress, Result>,
  deadline: number,
): IteratorResult<Progress, Result> {
  for (;;) {
    const next = work.next();
    if (next.done || performance.now() >= deadline) return next;
  }
}
