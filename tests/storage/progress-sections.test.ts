import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { missOfTry } from '../../src/puzzle/clues.ts';
import { puzzleOf } from '../../src/puzzle/generator.ts';
import {
  noPlayerProgress,
  progressReaders,
  progressSections,
} from '../../src/storage/progress-sections.ts';
import { readWorldsFile, writeWorldsFile } from '../../src/storage/worlds-file.ts';

const VERSION_1 = readFileSync(new URL('progress-version-1.json', import.meta.url), 'utf8');

async function read(file) {
  const found = noPlayerProgress();
  const readers = new Map(Object.entries(progressReaders(found)));
  return { problems: await readWorldsFile(new Blob([file]), readers), ...found };
}

test('progress of version 1 opens, and its solution still solves its day', async () => {
  const { lessons, puzzles, problems } = await read(VERSION_1);
  expect(problems).toEqual([]);
  expect(lessons).toMatchObject([{ toured: true, solutions: { blink: { length: 3 } } }]);
  expect(puzzles.map(({ solvedOn }) => solvedOn)).toEqual(['2026-12-30', undefined]);
  expect(missOfTry(puzzleOf(puzzles[0].day), puzzles[0].tries.at(-1))).toBe(0);
});

test('it is written as it was read, also from a file that Windows has saved', async () => {
  const progress = await read(`\ufeff${VERSION_1.replaceAll('\n', '\r\n')}`);
  const file = await writeWorldsFile(progressSections(progress));
  expect(JSON.parse(await file.text())).toEqual(JSON.parse(VERSION_1));
});

test('a record that is damaged or too new is named, and the rest comes in', async () => {
  const [sound] = JSON.parse(VERSION_1).puzzles;
  const puzzles = [
    { ...sound, day: '2027-02-30' },
    { ...sound, tries: [[49]] },
    null,
    { version: 2 },
    sound,
  ];
  const found = await read(await writeWorldsFile({ lessons: [{ version: 1 }], puzzles }));
  expect(found.problems).toEqual([
    'record of lessons 1 was left out: what was saved is damaged',
    'puzzle 1 was left out: it is damaged',
    'puzzle 2 was left out: it is damaged',
    'puzzle 3 was left out: it is damaged',
    'puzzle 4 was left out: a newer version of Petri saved it',
  ]);
  expect(found.puzzles).toHaveLength(1);
});
