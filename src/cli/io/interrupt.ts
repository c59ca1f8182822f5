const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Tidies up if a signal ends the process, which then still dies of that signal, so that a shell
 * loop around it stops too. A second signal does not wait for `tidyUp`.
 *
 * @returns what to call once there is nothing to tidy up.
 */
export function onInterrupt(tidyUp: () => unknown): () => void {
  const stopListening = (): void => SIGNALS.forEach((signal) => process.off(signal, die));
  const die = async (signal: NodeJS.Signals): Promise<void> => {
    stopListening();
    try {
      await tidyUp();
    } finally {
      process.kill(process.pid, signal);
    }
  };
  SIGNALS.forEach((signal) => process.on(signal, die));
  return stopListening;
}
