import { signal } from '@preact/signals-core';
import { onChange } from '../../core/signals.ts';
import type { EngineName } from '../../engines/engines.ts';
import type { GlowOptions } from '../../render/afterglow.ts';
import type { Theme } from '../../render/palette.ts';
import { recall, remember } from './web-storage.ts';

export interface Preferences extends GlowOptions {
  readonly theme: Theme | 'auto';
  readonly engine: EngineName;
  /** The share of cells that Random brings to life. */
  readonly density: number;
  /** Marks the coming births and deaths while the world is paused. */
  readonly forecast: boolean;
  /** What happens when a running world has died, frozen or begun to repeat. */
  readonly whenSettled: 'tell' | 'pause' | 'nothing';
  /** The first hint has done its work. */
  readonly welcomed: boolean;
  /** When the browser was last asked to keep the saves for good. */
  readonly persistenceAskedAt: number;
}

const DEFAULTS: Preferences = {
  theme: 'auto',
  engine: 'auto',
  forecast: false,
  whenSettled: 'tell',
  age: false,
  trails: false,
  density: 0.35,
  welcomed: false,
  persistenceAskedAt: 0,
};
const KEY = 'petri.settings';

/** Preferences, read before the first paint; so they live in localStorage, not IndexedDB. */
export class Settings {
  readonly preferences = signal(storedPreferences());
  readonly theme = signal<Theme>('light');

  constructor() {
    const dark = matchMedia('(prefers-color-scheme: dark)');
    const resolve = (): void => {
      const { theme } = this.preferences.value;
      this.theme.value =
        theme === 'light' || theme === 'dark' ? theme : dark.matches ? 'dark' : 'light';
    };
    dark.addEventListener('change', resolve);
    onChange(this.preferences, resolve);
    resolve();
  }

  change(changes: Partial<Preferences>): void {
    const present = this.preferences.value;
    const keys = Object.keys(changes) as (keyof Preferences)[];
    if (keys.every((key) => changes[key] === present[key])) return;
    this.preferences.value = { ...present, ...changes };
    remember('localStorage', KEY, JSON.stringify({ ...storedPreferences(), ...changes }));
  }
}

function storedPreferences(): Preferences {
  try {
    return { ...DEFAULTS, ...JSON.parse(recall('localStorage', KEY) ?? '{}') };
  } catch {
    return DEFAULTS;
  }
}
