// What a wonder draws over the board. Its words stay upright, and one size, at any zoom.

import { svg, type SVGTemplateResult } from 'lit';
import { difference, scaleOf, transform, type Vector } from '../../../camera/matrix.ts';
import { matrixFrom, type View } from '../../../camera/view.ts';
import type { Circuit, Input, Reading, Terminal } from '../../../wonders/circuit.ts';
import type { Place } from '../../../wonders/place.ts';
import type { Label } from '../../../wonders/wonder.ts';

/** In pixels a cell. From further away, labels would pile up on what they name. */
const SMALLEST_LABELLED = 1;
/** In pixels: the radii between which a circle is drawn. */
const CIRCLES = { least: 14, most: 600 };
/** In pixels: how far from the middle of a switch a tap still flips it. */
const REACH = 36;
/** In cells: the ring around the place of a switch's eater. */
const SITE_RADIUS = 4.5;

function pixelOf({ x, y }: Place, view: View): Vector {
  return transform(matrixFrom({ x: 0n, y: 0n }, view), [x, y]);
}

/** With a rim in the board's colour, so that it can be read over cells. */
function words(text: string, [x, y]: Vector): SVGTemplateResult {
  return svg`<text x=${x} y=${y} dy="0.35em" text-anchor="middle" font-size="13" font-weight="700"
    fill="var(--ink)" stroke="var(--page)" stroke-width="4" stroke-linejoin="round"
    paint-order="stroke">${text}</text>`;
}

export function labelsMark(labels: readonly Label[], view: View): SVGTemplateResult {
  const scale = scaleOf(view.matrix);
  return svg`${labels.map((label) => {
    const [x, y] = pixelOf(label, view);
    if (!label.radius) return scale < SMALLEST_LABELLED ? '' : words(label.text, [x, y]);
    const radius = label.radius * scale;
    if (radius < CIRCLES.least || radius > CIRCLES.most) return '';
    return svg`<g opacity=${Math.min(3 * (radius / CIRCLES.least - 1), 1)}>
      <circle cx=${x} cy=${y} r=${radius} stroke-width="1.5" />
      ${words(label.text, [x, y + radius])}</g>`;
  })}`;
}

export function circuitMark(
  { inputs, outputs }: Circuit,
  reading: Reading | undefined,
  view: View,
): SVGTemplateResult {
  if (!reading || scaleOf(view.matrix) < SMALLEST_LABELLED) return svg``;
  return svg`${inputs.map((input, at) => toggle(input, reading.inputs[at]!, view))}
    ${outputs.map((output, at) => lamp(output, reading.outputs[at]!, view))}`;
}

/** Which input a tap is meant for: by its switch, or by the cells that the switch changes. */
export function inputAt(circuit: Circuit | undefined, view: View, at: Vector): number | undefined {
  const scale = scaleOf(view.matrix);
  if (!circuit || scale < SMALLEST_LABELLED) return undefined;
  const distanceTo = (place: Place): number => Math.hypot(...difference(pixelOf(place, view), at));
  const distances = circuit.inputs.map(({ label, site }) =>
    Math.min(distanceTo(label), distanceTo(site) - SITE_RADIUS * scale + REACH / 2),
  );
  const nearest = Math.min(...distances);
  return nearest <= REACH ? distances.indexOf(nearest) : undefined;
}

function toggle({ name, label, site }: Input, on: boolean, view: View): SVGTemplateResult {
  const [x, y] = pixelOf(site, view);
  const side = on ? 1 : -1;
  return svg`
    <circle cx=${x} cy=${y} r=${SITE_RADIUS * scaleOf(view.matrix)} stroke-width="1.5"
      stroke-dasharray="4 4" />
    <g class="input" data-name=${name} transform="translate(${pixelOf(label, view).join()})"
      stroke="none" text-anchor="middle" font-weight="700">
      <rect x="-32" y="-16" width="64" height="32" rx="16" stroke="var(--highlight)"
        fill=${on ? 'var(--highlight)' : 'var(--surface)'} />
      <circle cx=${16 * side} r="13" fill=${on ? 'var(--surface)' : 'var(--highlight)'} />
      <text x=${16 * side} dy="0.35em" font-size="15"
        fill=${on ? 'var(--ink)' : 'var(--surface)'}>${name}</text>
      <text x=${-13 * side} dy="0.35em" font-size="12"
        fill=${on ? 'var(--surface)' : 'var(--ink)'}>${on ? 'on' : 'off'}</text>
    </g>`;
}

function lamp({ name, label }: Terminal, on: boolean, view: View): SVGTemplateResult {
  return svg`<g class="output" transform="translate(${pixelOf(label, view).join()})">
    <circle r="19" stroke="none" fill="var(--highlight)" opacity=${on ? 0.25 : 0} />
    <circle r="13" stroke=${on ? 'none' : 'var(--soft-ink)'} stroke-width="1.5"
      fill=${on ? 'var(--highlight)' : 'var(--surface)'} />
    <text dy="0.35em" text-anchor="middle" font-size="15" font-weight="700" stroke="none"
      fill=${on ? 'var(--surface)' : 'var(--soft-ink)'}>${on ? 1 : 0}</text>
    ${words(name, [0, -27])}</g>`;
}
