import { findChromium } from '../../../scripts/programs.ts';

/** A name that is not localhost, and so is no secure context, but leads to loopback. */
export const LAN_HOST = 'petri.test';

export const LAUNCH_OPTIONS = {
  executablePath: findChromium(),
  args: [`--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`, '--no-proxy-server'],
};

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false };
