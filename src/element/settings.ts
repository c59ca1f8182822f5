// What the attributes and the text of an element say.

import { DEGREE, similarity } from '../camera/matrix.ts';
import { aimed, SCALES, type Area, type View } from '../camera/view.ts';
import { PetriError } from '../core/errors.ts';
import type { Lattice } from '../core/geometry/lattice.ts';
import type { Given } from '../worker/element/protocol.ts';
import type { PetriLifeMembers } from './petri-life.js';

export type Settings = Pick<
  PetriLifeMembers,
  'src' | 'pattern' | 'rule' | 'speed' | 'loop' | 'view' | 'autoplay' | 'editable'
>;

/** An `editable` element with no pattern is a board to draw on. */
const NO_CELLS = 'x = 0, y = 0\n!';

/** Stands for a line break that the markup makes. A page's text cannot hold it. */
const BREAK = '\0';

/** Without the indentation of the page's source. Editors of blogs and forums turn lines into markup. */
export function patternTextOf(element: Element): string {
  const textOf = (node: Node): string => {
    if (node instanceof Text) return node.data;
    const within = [...node.childNodes].map(textOf).join('');
    if (node.nodeName === 'BR') return BREAK;
    if (!/^(?:P|DIV)$/.test(node.nodeName) || within.trimEnd().endsWith(BREAK)) return within;
    return within + BREAK;
  };
  const text = textOf(element)
    // The source often breaks its line there too.
    .replace(/\0(?:[ \t]*\n)?/g, '\n')
    .replace(/^\s*\n/, '')
    .trimEnd();
  const [indent] = /^[ \t]*/.exec(text)!;
  return text.slice(indent.length).replaceAll(`\n${indent}`, '\n');
}

export async function givenBy(
  settings: Settings,
  text: string,
  signal: AbortSignal,
): Promise<Given> {
  const { src, pattern } = settings;
  const rule = settings.rule || undefined;
  const source = text || (settings.editable ? NO_CELLS : '');
  if (!src) return pattern ? { name: pattern, rule } : { source, rule };
  if (!URL.canParse(src, document.baseURI)) throw new PetriError(`${src} is not an address`);
  const url = new URL(src, document.baseURI);
  if (url.hash.startsWith('#world=')) return { fragment: url.hash, rule };
  const response = await fetch(url, { signal }).catch(() => undefined);
  if (!response?.ok) {
    throw new PetriError(`${src} could not be fetched${response ? ` (${response.status})` : ''}`);
  }
  return { source: new Uint8Array(await response.arrayBuffer()), fileName: url.pathname, rule };
}

export function parseLoop(text: string): number {
  if (/^[1-9]\d{0,14}$/.test(text)) return Number(text);
  throw new PetriError('"loop" must be a whole number of generations');
}

/** `x y width height`, and perhaps an angle: a rectangle of cells about x,y, which is shown whole. */
export function parseView(text: string, area: Area, lattice: Lattice): View {
  const words = text.trim().split(/[\s,]+/);
  const numbers = words.map(Number);
  const [, , width = 0, height = 0, angle = 0] = numbers;
  const places = words.slice(0, 2).map((word) => /^(-?)(\d+)(\.\d+)?$/.exec(word));
  if (!(width > 0 && height > 0) || !numbers.every(Number.isFinite) || places.includes(null)) {
    throw new PetriError('"view" must be x, y, width and height, as in "0 0 40 30"');
  }
  // In two parts, so that it is exact at any distance.
  const [x, y] = places.map((place) => BigInt(place![1]! + place![2]!));
  const [withinX, withinY] = places.map((place) => Number(`${place![1]}0${place![3] ?? ''}`));
  const scale = Math.min(
    Math.max(area.width, 1) / width,
    Math.max(area.height, 1) / height,
    SCALES.most,
  );
  const matrix = similarity(Math.max(scale, SCALES.least), angle * DEGREE);
  return aimed({ origin: { x: x!, y: y! }, matrix, lattice }, [withinX!, withinY!], area.middle);
}
