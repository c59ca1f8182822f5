import { readFileSync, writeFileSync } from 'node:fs';

const fileOf = (name) => new URL(name, import.meta.url);

export const readTranscript = (name, reviver) =>
  readFileSync(fileOf(name), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line, reviver));

export const writeTranscript = (name, list) =>
  writeFileSync(fileOf(name), list.map((each) => `${JSON.stringify(each)}\n`).join(''));
