/** The counts from `least` to `most`, both included. */
export type Span = readonly [least: number, most: number];

export function isInSpans(spans: readonly Span[], count: number): boolean {
  return spans.some(([least, most]) => least <= count && count <= most);
}

/** The same counts, in order, as the fewest spans. */
export function mergedSpans(spans: readonly Span[]): Span[] {
  const merged: [number, number][] = [];
  for (const [least, most] of [...spans].sort(([a], [b]) => a - b)) {
    const last = merged.at(-1);
    if (last && least <= last[1] + 1) last[1] = Math.max(last[1], most);
    else merged.push([least, most]);
  }
  return merged;
}

/** The counts of `all` that are in none of the spans. */
export function spansWithout(all: Span, spans: readonly Span[]): Span[] {
  const merged = mergedSpans(spans);
  const starts = [-Infinity, ...merged.map(([, most]) => most + 1)];
  const gaps = starts.map((start, index): Span => [start, (merged[index]?.[0] ?? Infinity) - 1]);
  return spansWithin(all, gaps);
}

export function spansWithin([first, last]: Span, spans: readonly Span[]): Span[] {
  return spans
    .map(([least, most]): Span => [Math.max(least, first), Math.min(most, last)])
    .filter(([least, most]) => least <= most);
}
