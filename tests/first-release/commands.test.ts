import { expect, test } from 'vitest';
import { PETRI } from '../cli/petri.ts';
import { runCommands } from './command-lines.ts';
import { readTranscript } from './transcript.ts';

test('commands print, write and exit as they did in the first release', async () => {
  expect(await runCommands(PETRI)).toEqual(readTranscript('commands.jsonl'));
});
