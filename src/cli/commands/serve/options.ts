import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Size } from '../../../core/geometry/size.ts';
import { ROOM_SIDES } from '../../../rooms/limits.ts';
import { parseSize, wholeNumber } from '../../options/values.ts';

export interface ServeOptions {
  readonly port?: number;
  readonly host: string;
  readonly cert?: string;
  readonly key?: string;
  readonly qr?: boolean;
  readonly size?: Size;
  readonly show?: boolean;
  readonly data: string;
  readonly redis?: string;
  readonly redisUnverified?: boolean;
  readonly adminToken?: string;
  readonly trustProxy?: string;
  readonly logLevel: string;
}

interface ListenAddress {
  readonly host?: string;
  readonly port: number;
}

const EVERYWHERE = '0.0.0.0';
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

const parsePort = wholeNumber(0, 65535);

/** Most can come from the environment, as hosts like them to. */
export function addServeOptions(command: Command): void {
  const options = [
    new Option('--port <n>', '0 takes any free port (default: from 8080 up)')
      .argParser(parsePort)
      .env('PORT'),
    new Option('--host <address>', '0.0.0.0 lets others in (default: 127.0.0.1, unless $PORT)'),
    new Option('--addr <[host:]port>').argParser(parseAddress).hideHelp(),
    new Option('--cert <file>', 'a PEM certificate, for HTTPS'),
    new Option('--key <file>', "the certificate's PEM key"),
    new Option('--qr', 'print the address as a QR code'),
    new Option('--size <WxH>', 'of the public room (at first: 128)').argParser(parseRoomSize),
    new Option('--show', 'print the public room at each generation'),
    new Option('--data <folder>', 'where rooms are kept').default('petri-data').env('PETRI_DATA'),
    new Option('--redis <url>', 'keep rooms in Redis, shared with other servers').env('REDIS_URL'),
    new Option('--redis-unverified', 'take any certificate from Redis'),
    new Option(
      '--admin-token <secret>',
      "lock the public room's controls for all but its holder",
    ).env('PETRI_ADMIN_TOKEN'),
    new Option('--trust-proxy <addresses>', 'believe X-Forwarded headers that come from these').env(
      'PETRI_TRUST_PROXY',
    ),
    new Option('--log-level <level>', 'of the JSON log on stderr')
      .choices(LOG_LEVELS)
      .default('info')
      .env('PETRI_LOG_LEVEL'),
  ];
  for (const option of options) {
    command.addOption(option);
    // Compose files and hosts' settings pass on a variable that was left blank as an empty one.
    if (option.envVar && process.env[option.envVar] === '') option.envVar = undefined;
  }
  command.hook('preAction', resolveAddress);
}

/** `petri serve` also takes its long options with one dash, as in `-addr 8080 -size 20`. */
export function withDoubleDashes(args: readonly string[]): string[] {
  if (args[0] !== 'serve') return [...args];
  return args.map((arg) => arg.replace(/^-(?=(addr|port|size|show)(=|$))/, '--'));
}

/** Makes one host and one port of `--host`, `--port`, `--addr` and `PORT`. */
function resolveAddress(command: Command): void {
  const { addr, host } = command.opts<{ addr?: ListenAddress; host?: string }>();
  if (addr) command.setOptionValue('port', addr.port);
  // A host that hands out the port also routes to it from outside.
  const isHosted = command.getOptionValueSource('port') === 'env';
  command.setOptionValue('host', host ?? addr?.host ?? (isHosted ? EVERYWHERE : '127.0.0.1'));
}

function parseRoomSize(text: string): Size {
  const { width, height } = parseSize(text);
  const { least, most } = ROOM_SIDES;
  if (Math.min(width, height) >= least && Math.max(width, height) <= most) return { width, height };
  throw new InvalidArgumentError(`Each side of a room is from ${least} to ${most}.`);
}

/** Such as `8080`, `localhost:8080`, or `:8080` for every interface. */
function parseAddress(text: string): ListenAddress {
  const [, host, port] = /^(?:\[?(.*?)]?:)?([^:]*)$/s.exec(text)!;
  return { host: host === '' ? EVERYWHERE : host, port: parsePort(port!) };
}
