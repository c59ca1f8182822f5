export { CrashError } from '../rpc/worker-bridge.ts';
