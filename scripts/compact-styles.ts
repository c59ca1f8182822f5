import type { Plugin } from 'vite';

/** To a bundler a component's styles are a string, whose comments and indentation it must keep. */
export function compactStyles(): Plugin {
  const compact = (styles: string): string =>
    styles
      .replace(/\/\*.*?\*\//gs, '')
      .replace(/\s*\n\s*/g, ' ')
      .replace(/(?<=[;{:]) | (?=\{)/g, '');
  return {
    name: 'compact-styles',
    apply: 'build',
    transform: {
      filter: { id: /[\\/]src[\\/].*\.ts$/, code: 'css`' },
      handler: (code) => ({ code: code.replace(/\bcss`[^`]*`/g, compact), map: null }),
    },
  };
}
