// LifeViewer's scripts: commands between `[[` and `]]` in a pattern's comments.

import type { Description } from '../../core/pattern.ts';

/** The closing mark, a text in quotes, which may go on in the next line, or a word. */
const TOKEN = /\s*(\]\]|"(?:[^"\\]|\\[^]){0,5000}"|[^\s\]]+|\])/y;

/** Commands without which the cells, now or later, are not those that the author saw. */
const CHANGE_CELLS = [
  'PASTE',
  'RANDOMIZE',
  'RANDOMIZE2',
  'KILLGLIDERS',
  'STARTFROM',
  'REVERSESTART',
];

/** The words of all its scripts, in order. A text keeps its quotes. */
export function* wordsOfScript({ comments }: Description): Generator<string> {
  const text = comments.join('\n');
  const opening = /(?<!\S)\[\[(?=\s)/g;
  const token = new RegExp(TOKEN);
  while (opening.test(text)) {
    token.lastIndex = opening.lastIndex;
    for (let word; (word = token.exec(text)?.[1]);) {
      opening.lastIndex = token.lastIndex;
      if (word === ']]') break;
      yield word;
    }
  }
}

/** What a reader must be told, if a command that is passed over would have changed the cells. */
export function scriptWarning(description: Description): string | undefined {
  const found = new Set<string>();
  let previous = '';
  for (const word of wordsOfScript(description)) {
    if (CHANGE_CELLS.includes(word) && !/^COLOU?R$/.test(previous)) found.add(word);
    previous = word;
  }
  if (found.size === 0) return undefined;
  return `its script uses ${[...found].join(' and ')}, which Petri passes over, so the cells may not be as its author saw them`;
}

/** Posts put a script after the cells, with `#C` or without. It ends with their code block. */
export function scriptLinesAfter(text: string, end: number): string[] {
  const [tail = ''] = text.slice(end).split(/\[\/code\]|```/i, 1);
  const lines: string[] = [];
  let isOpen = false;
  for (const line of tail.includes('[[') ? tail.split('\n') : []) {
    const start = isOpen ? 0 : line.search(/\[\[(?!\S)/);
    if (start < 0) continue;
    lines.push(line.slice(start).replace(/^[\s>]*(?:#[CcD] ?)?/, ''));
    isOpen = line.lastIndexOf('[[') >= line.lastIndexOf(']]');
  }
  return lines;
}
