// `@COLORS` and `@NAMES`. As in Golly, a line that makes no sense is passed over: looks never keep a
// rule from running.

import { printable } from '../../core/printable.ts';
import type { Rgb } from '../../core/rules/rule.ts';
import type { Section } from './sections.ts';

/** What Golly gives the states of a table that names no colours. */
const RED: Rgb = [255, 0, 0];
const YELLOW: Rgb = [255, 255, 0];
const BACKGROUND: Rgb = [48, 48, 48];

const MAX_NAME_LENGTH = 60;

export function readColours(section: Section | undefined, states: number): Rgb[] {
  const colours = [BACKGROUND, ...gradient(RED, YELLOW, states - 1)];
  for (const line of section?.body ?? []) {
    const numbers = /^\d[\d\s,]*/.exec(line)?.[0].match(/\d+/g)?.map(Number) ?? [];
    const rgbAt = (at: number): Rgb => rgb((channel) => Math.min(numbers[at + channel]!, 255));
    if (numbers.length >= 6) {
      colours.splice(1, states, ...gradient(rgbAt(0), rgbAt(3), states - 1));
    } else if (numbers.length >= 4 && numbers[0]! < states) colours[numbers[0]!] = rgbAt(1);
  }
  return colours;
}

export function readNames(section: Section | undefined, states: number): string[] {
  const names = Array.from({ length: states }, (_, state) => (state ? `state ${state}` : 'empty'));
  for (const line of section?.body ?? []) {
    const [, state, name] = /^(\d+)\s+([^#\s][^#]*)/.exec(line) ?? [];
    if (name && Number(state) < states) {
      names[Number(state)] = printable(name.replace(/\s+/g, ' ').slice(0, MAX_NAME_LENGTH).trim());
    }
  }
  return names;
}

function gradient(from: Rgb, to: Rgb, count: number): Rgb[] {
  return Array.from({ length: count }, (_, index) => {
    const part = index / Math.max(count - 1, 1);
    return rgb((channel) => Math.round(from[channel] + (to[channel] - from[channel]) * part));
  });
}

function rgb(valueOf: (channel: 0 | 1 | 2) => number): Rgb {
  return [valueOf(0), valueOf(1), valueOf(2)];
}
