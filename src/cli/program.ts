import { Command } from 'commander';

export function createProgram(): Command {
  const program = new Command('petri').exitOverride();
  program
    .command('serve')
    .option('--port <n>', 'the port', Number)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--cert <file>', 'a PEM certificate')
    .option('--key <file>', 'its key')
    .option('--qr', 'print a QR code')
    .action(async (options) => (await import('./commands/serve.ts')).serve(options));
  return program;
}
