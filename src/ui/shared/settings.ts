import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import type { EngineName } from '../../engines/engines.ts';
import type { Look } from '../../render/looks.ts';
import type { Theme } from '../../render/palette.ts';
import { recall, remember } from './web-storage.ts';

export interface Preferences extends Look {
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
  private readonly chosen = signal(storedPreferences());
  private readonly systemTheme = watchSystemTheme();

  readonly preferences: ReadonlySignal<Preferences> = this.chosen;
  readonly theme = computed<Theme>(() => {
    const { theme } = this.preferences.value;
    return theme === 'light' || theme === 'dark' ? theme : this.systemTheme.value;
  });

  /** A scene's own look. It is not stored, and lasts until the user chooses one or leaves the world. */
  readonly sceneLook = signal<Look | undefined>(undefined);
  readonly look = computed<Look>(() => this.sceneLook.value ?? this.preferences.value);

  /** The engine that a scene cannot do without. The scene takes it back when it ends. */
  readonly sceneEngine = signal<EngineName | undefined>(undefined);

  chooseLook({ age, trails, hues }: Look): void {
    this.change({ age, trails, hues });
    this.sceneLook.value = undefined;
  }

  change(changes: Partial<Preferences>): void {
    const present = this.preferences.value;
    const keys = Object.keys(changes) as (keyof Preferences)[];
    if (keys.every((key) => changes[key] === present[key])) return;
    this.chosen.value = { ...present, ...changes };
    remember('localStorage', KEY, JSON.stringify({ ...storedPreferences(), ...changes }));
  }
}

function watchSystemTheme(): ReadonlySignal<Theme> {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const read = (): Theme => (dark.matches ? 'dark' : 'light');
  const theme = signal(read());
  dark.addEventListener('change', () => (theme.value = read()));
  return theme;
}

function storedPreferences(): Preferences {
  try {
    return { ...DEFAULTS, ...JSON.parse(recall('localStorage', KEY) ?? '{}') };
  } catch {
    return DEFAULTS;
  }
}
