/**
 * Gives a function that asks for `refresh` to run. One runs at a time, and however often it is asked
 * for meanwhile, one more follows. So what it shows ends up current, at a cost that cannot pile up.
 */
export function oneAtATime(refresh: () => Promise<unknown>): () => void {
  let [running, wanted] = [false, false];

  async function run(): Promise<void> {
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await refresh();
      }
    } finally {
      running = false;
    }
  }

  return () => {
    wanted = true;
    if (!running) void run();
  };
}
