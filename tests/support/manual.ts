import { readFileSync } from 'node:fs';

/** The blocks of code in one language on a page of the manual. */
export function examplesIn(page, language) {
  const blocks = readFileSync(`docs/${page}.md`, 'utf8').matchAll(/```(\w+)\n([^]*?)```/g);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
}

/** What an example's comments say that it prints. */
export function printedBy(example) {
  return [...example.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
}
