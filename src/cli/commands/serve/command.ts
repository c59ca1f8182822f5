import type { Command } from 'commander';
import { addExamples } from '../../options/examples.ts';
import { addServeOptions } from './options.ts';

export function defineServe(command: Command): void {
  addServeOptions(command.description('serve the web app and its shared rooms'));
  addExamples(command, {
    'petri serve': 'for this machine',
    'petri serve --host 0.0.0.0 --qr': 'for a phone on the same network',
    'petri serve --size 20 --show': 'a small public room, printed as it runs',
  });
  command.action(async (options) => (await import('./serve.ts')).serve(options));
}
