import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopback } from '../rooms/address.ts';

interface ServerUrls {
  /** For a browser on this machine. */
  readonly local: string;
  /** For other devices, the likeliest first. None when the server listens on loopback alone. */
  readonly network: readonly string[];
}

/** Bridges to containers and virtual machines, and tunnels: a phone is on none of them. */
const VIRTUAL_INTERFACE = /^(?:docker|br-|veth|virbr|vbox|vmnet|vEthernet|u?tun|tap|wg)/i;

export function addressesOf(
  protocol: 'http' | 'https',
  { address, port }: AddressInfo,
  interfaces = networkInterfaces,
): ServerUrls {
  const urlOf = (host: string): string =>
    `${protocol}://${isIPv6(host) ? `[${host}]` : host}:${port}/`;

  if (address !== '0.0.0.0' && address !== '::') {
    return { local: urlOf(address), network: isLoopback(address) ? [] : [urlOf(address)] };
  }
  const network = Object.entries(interfaces())
    .sort(([a], [b]) => Number(VIRTUAL_INTERFACE.test(a)) - Number(VIRTUAL_INTERFACE.test(b)))
    .flatMap(([, entries = []]) => entries)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((entry) => urlOf(entry.address));
  return { local: urlOf('127.0.0.1'), network };
}
