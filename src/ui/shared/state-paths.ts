import { svg, type SVGTemplateResult } from 'lit';
import { ALIVE, type State } from '../../core/cells/cell.ts';
import { stateColour, type Rule } from '../../core/rules/rule.ts';
import { appearanceOf, formatColour, PALETTES, type Theme } from '../../render/palette.ts';
import type { Silhouette } from '../../render/silhouette.ts';

/** How strongly a dying cell is drawn, beside a live one. */
const DYING_OPACITY = 0.42;

/**
 * A path for each state. Live and dying cells take the fill and the stroke of what is around them,
 * and any other state its own colour. Without a rule, all states above 1 are dying.
 */
export function statePaths({ paths }: Silhouette, rule?: Rule): SVGTemplateResult[] {
  return [...paths].map(([state, path]) => {
    const colour = rule ? stateColour(rule, state) : state === ALIVE ? 'alive' : { dying: 0 };
    if (typeof colour === 'string') return svg`<path class="alive" d=${path} />`;
    if ('dying' in colour) return svg`<path class="dying" d=${path} opacity=${DYING_OPACITY} />`;
    const style = colourStyle(state, rule!);
    return svg`<path d=${path} style=${style} fill="currentColor" stroke="currentColor" />`;
  });
}

/** Sets `color` to a state's. It follows the theme by itself, from Safari 17.5 on. */
export function colourStyle(state: State, rule: Rule): string {
  const on = (theme: Theme): string => formatColour(appearanceOf(state, rule, PALETTES[theme]));
  const present = document.documentElement.dataset.theme === 'dark' ? 'dark' : 'light';
  return `color: ${on(present)}; color: light-dark(${on('light')}, ${on('dark')})`;
}
