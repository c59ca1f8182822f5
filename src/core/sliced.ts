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

/** Holds sliced work from one turn to the next. */
export class Resumable<Result> {
  private work?: Sliced<Result>;

  /** @param begin gives the work, if there is any to do. */
  constructor(private readonly begin: () => Sliced<Result> | undefined) {}

  /** The next turn begins anew. */
  drop(): void {
    this.work?.return(undefined as Result);
    this.work = undefined;
  }

  /** As `workUntil`. Work that has thrown is dropped. */
  workUntil(deadline: number): { readonly done?: boolean; readonly value?: Result } {
    const work = this.work ?? this.begin();
    this.work = undefined;
    const next = work ? workUntil(work, deadline) : { done: true };
    if (!next.done) this.work = work;
    return next;
  }
}
