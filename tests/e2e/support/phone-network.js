// Loaded before `petri serve`, which then takes itself for a server that a phone can reach, as
// after `npm run phone`. It still listens on loopback alone.
import { syncBuiltinESMExports } from 'node:module';
import { Server } from 'node:net';
import os from 'node:os';

const { address } = Server.prototype;
Server.prototype.address = function () {
  const bound = address.call(this);
  return bound && { ...bound, address: '0.0.0.0' };
};
os.networkInterfaces = () => ({
  wlan0: [{ address: process.env.LAN_HOST, family: 'IPv4', internal: false }],
});
syncBuiltinESMExports();
