// The address of an object on Catagolue holds all of it, so nothing need be fetched:
//
//     https://catagolue.hatsya.com/object/xq4_153/b3s23

import { FormatError, LimitError } from '../core/errors.ts';
import type { Pattern } from '../core/pattern.ts';
import { APGCODE, readApgcode } from './apgcode.ts';
import { readFileRule } from './file-rule.ts';
import type { Excerpt, Warn } from './format.ts';
import { lineNumberAt, quote } from './lines.ts';

/** On either of its hosts; or the code and the rule alone, as a line. */
const ADDRESS =
  /(?:\bcatagolue\.(?:hatsya|appspot)\.com\/object\/|^[ \t]*(?=x[spq]\d+_\w+\/\w))(\w+(?:\/[\w-]+)?)/gim;

/** More would be a list of a census, and each costs a count of the lines before it. */
const MOST_ADDRESSES = 100;

/** Each object once, as `code/rule`. */
export function objectAddressesIn(text: string): Excerpt[] {
  const excerpts = new Map<string, Excerpt>();
  for (const { 1: path, index } of text.matchAll(ADDRESS)) {
    if (excerpts.has(path!)) continue;
    if (excerpts.size === MOST_ADDRESSES) {
      throw new LimitError(`it has more than the limit of ${MOST_ADDRESSES} addresses of objects`);
    }
    excerpts.set(path!, {
      text: path!,
      format: 'apgcode',
      linesBefore: lineNumberAt(text, index) - 1,
    });
  }
  return [...excerpts.values()];
}

/** Reads an apgcode, which is in Life unless `/` and a rule follow it. */
export function readApgcodeInRule(text: string, warn: Warn): Pattern {
  const [code = '', rule] = text.split('/');
  if (!APGCODE.test(code.trim())) throw new FormatError(whyNoCells(code.trim()));
  const pattern = readApgcode(code, warn);
  return rule ? { ...pattern, ...readFileRule(usualSpelling(rule)).rulestring } : pattern;
}

function whyNoCells(code: string): string {
  return /^x[spq]\d+(?:_[0-9a-z]*){2,}$/.test(code)
    ? `${quote(code)} has cells of several states, and Petri reads the apgcodes of two`
    : `${quote(code)} names a kind of object, and does not spell out its cells: only a code that begins xs, xp or xq does`;
}

/** Catagolue's `b36s23` needs no help, but it has its own way with Generations and Larger than Life. */
function usualSpelling(rule: string): string {
  const [, states = '2', rest = ''] = /^(?:g(\d+)(?=[br]))?(.*)$/.exec(rule)!;
  const larger = /^r(\d+)b(\d+)t(\d+)s(\d+)t(\d+)$/;
  if (larger.test(rest)) return rest.replace(larger, `R$1,C${states},M1,S$4..$5,B$2..$3,NM`);
  return states === '2' ? rest : rest.replace(/[hv]?$/, `/${states}$&`);
}
