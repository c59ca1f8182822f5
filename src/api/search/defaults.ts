// Apart from the search itself, so that the command's help loads none of it.

export const SEARCH_DEFAULTS = {
  rule: 'B3/S23',
  seed: 'petri_',
  symmetry: 'C1',
  from: 0,
  count: 100_000,
} as const;

export const MAX_THREADS = 256;
