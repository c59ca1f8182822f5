import { nothing, svg, type SVGTemplateResult } from 'lit';
import { angleOf, DEGREE, scaleOf, transform } from '../../camera/matrix.ts';
import { matrixFrom, type View } from '../../camera/view.ts';
import type { PlacedScript } from '../../formats/script/placed-script.ts';
import type { Label } from '../../formats/script/script.ts';
import { formatColour, PALETTES, type Theme } from '../../render/palette.ts';

/** Unless its script says otherwise, a label shows within this factor of its own zoom. */
const ZOOM_RANGE = 4;
/** In pixels from the middle: no screen is larger. */
const REACH = 4000;
const LINE_HEIGHT = 1.2;

export interface LabelMoment {
  readonly generation: bigint;
  readonly population: bigint;
  readonly theme: Theme;
}

/** With a rim, to be read over cells. An author's own colour was chosen for a dark board. */
export function labelsMark(script: PlacedScript, now: LabelMoment, view: View): SVGTemplateResult {
  return svg`<g class="labels" fill=${now.theme === 'dark' ? '#f0ffff' : '#15292a'}
    stroke=${formatColour(PALETTES[now.theme].dead)} stroke-linejoin="round" paint-order="stroke"
    font-weight="600">${script.labels.map((label) => draw(label, script, now, view))}</g>`;
}

function draw(label: Label, script: PlacedScript, now: LabelMoment, view: View): unknown {
  const [generation, scale] = [Number(now.generation), scaleOf(view.matrix)];
  const opacity = label.alpha * opacityAtZoom(label, scale) * opacityAtTime(label, generation);
  const along = (axis: 0 | 1): number =>
    label.at[axis] +
    0.5 +
    (label.track?.[axis] ?? 0) * (generation - (label.times?.[0] ?? 0)) +
    (label.fixed ? 0 : (script.track?.[axis] ?? 0) * generation);
  const [x, y] = transform(matrixFrom(script.corner, view), [along(0), along(1)]);
  if (opacity <= 0 || Math.hypot(x, y) > REACH) return nothing;

  const size = label.keepsSize ? label.size : (label.size * scale) / label.zoom;
  const angle = (label.angle ?? 0) + (label.keepsAngle ? 0 : angleOf(view.matrix) / DEGREE);
  const lines = label.text
    .replace(
      /#([#GP])/g,
      (_, code) => `${{ G: now.generation, P: now.population }[code as 'G'] ?? '#'}`,
    )
    .split('\n');
  const top = 0.35 - (LINE_HEIGHT * (lines.length - 1)) / 2;
  return svg`<text transform="translate(${x},${y}) rotate(${angle})" opacity=${opacity}
    font-size=${size} text-anchor=${label.align ?? 'middle'} stroke-width=${size / 5}
    fill=${label.colour ?? nothing}
    stroke=${label.colour ? formatColour(PALETTES.dark.dead) : nothing}
    >${lines.map((line, at) => svg`<tspan x="0" y="${top + LINE_HEIGHT * at}em">${line}</tspan>`)}</text>`;
}

/** It fades over the first and the last quarter of its range. */
function opacityAtZoom({ zoom, zooms }: Label, scale: number): number {
  const [least, most] = zooms ?? [zoom / ZOOM_RANGE, zoom * ZOOM_RANGE];
  const part = Math.log(scale / least) / Math.log(most / least);
  return Math.max(Math.min(4 * part, 4 * (1 - part), 1), 0);
}

function opacityAtTime({ times }: Label, generation: number): number {
  if (!times) return 1;
  const [from, to, fade] = times;
  const inside = Math.min(generation - from, to - generation);
  return inside < 0 ? 0 : Math.min((inside + 1) / fade, 1);
}
