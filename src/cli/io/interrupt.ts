const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Tidies up if a signal ends the process, which then still dies of that signal, so that a shell
 * loop around it stops too.
 *
 * @returns what to call once there is nothing to tidy up.
 */
export function onInterrupt(tidyUp: () => void): () => void {
  const stopListening = (): void => SIGNALS.forEach((signal) => process.off(signal, die));
  const die = (signal: NodeJS.Signals): void => {
    stopListening();
    try {
      tidyUp();
    } finally {
      process.kill(process.pid, signal);
    }
  };
  SIGNALS.forEach((signal) => process.on(signal, die));
  return stopListening;
}
