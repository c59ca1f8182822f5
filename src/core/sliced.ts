/** Work that can be put down whenever it yields. */
export type Sliced<Result> = Generator<void, Result>;

export function allAtOnce<Result>(work: Generator<unknown, Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}
