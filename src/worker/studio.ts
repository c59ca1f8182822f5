import type { Pattern } from '../core/pattern.ts';
import type { Engine } from '../engines/engine.ts';
import type { CreateEngine } from '../engines/engines.ts';
import type { Claims } from '../library/entry.ts';
import { shootFilm, type Film } from '../library/film.ts';

/** Each engine has a memory of its own, so one serves for every film in its rule. */
let studio: Engine | undefined;

export function film(createEngine: CreateEngine, pattern: Pattern, claims: Claims): Film {
  return shootFilm(pattern, claims, () => {
    if (studio?.rule.notation === pattern.rule.notation) studio.load(pattern.cells, 0n);
    else studio = createEngine(pattern, { engine: 'tiles' });
    return studio;
  });
}
