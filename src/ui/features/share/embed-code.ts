import { angleOf, DEGREE, scaleOf } from '../../../camera/matrix.ts';
import { placeAt, type Area, type View } from '../../../camera/view.ts';
import type { WorldStatus } from '../../../world/world.ts';

/** The two lines for a page. The pattern is `text`, or else lies at `src`. */
export function embedCode(
  script: string,
  { text = '', src }: { text?: string; src?: string },
  status: WorldStatus,
  view: View,
  area: Area,
): string {
  const attributes = Object.entries({
    src,
    view: formatView(view, area),
    speed: formatSpeed(status),
  })
    .filter(([, value]) => value)
    .map(([name, value]) => ` ${name}="${escaped(value!)}"`)
    .join('');
  return [
    `<script type="module" src="${escaped(script)}"></script>`,
    `<petri-life${attributes}${status.running ? ' autoplay' : ''}>${escaped(text)}</petri-life>`,
  ].join('\n');
}

function formatSpeed({ speed, leap, zoomedSpeed = speed }: WorldStatus): string {
  return leap || zoomedSpeed > 1e6 ? 'max' : `${Number(zoomedSpeed.toPrecision(4))}`;
}

function formatView(view: View, { middle, width, height }: Area): string {
  const [x, y] = placeAt(view, middle);
  const sides = [width, height].map((side) => Number((side / scaleOf(view.matrix)).toPrecision(4)));
  const angle = Number((angleOf(view.matrix) / DEGREE).toFixed(1));
  const place = [toTenths(view.origin.x, x), toTenths(view.origin.y, y)];
  return [...place, ...sides, ...(angle ? [angle] : [])].join(' ');
}

/** Their sum, exact at any distance. */
function toTenths(whole: bigint, part: number): string {
  const tenths = whole * 10n + BigInt(Math.round(part * 10));
  const size = tenths < 0n ? -tenths : tenths;
  return `${tenths < 0n ? '-' : ''}${size / 10n}${size % 10n ? `.${size % 10n}` : ''}`;
}

function escaped(text: string): string {
  return text.replace(/[&<>"\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}
