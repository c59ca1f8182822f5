export { keepOnDevice as watchForUpdates } from './installing/start.ts';
