/** Matches for those who have asked their system for less animation. */
export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
