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
const among =
  (...allowed: unknown[]) =>
  (value: unknown) =>
    allowed.includes(value);
const isBoolean = among(true, false);

/** What each may be. The first frame cannot wait for valibot. */
const SCHEMA: Record<keyof Preferences, (value: unknown) => boolean> = {
  theme: among('auto', 'light', 'dark'),
  engine: among('auto', 'tiles', 'hashlife'),
  forecast: isBoolean,
  whenSettled: among('tell', 'pause', 'nothing'),
  age: isBoolean,
  trails: isBoolean,
  hues: among('aurora', 'ember'),
  density: (value) => typeof value === 'number' && value > 0 && value <= 1,
  welcomed: isBoolean,
  persistenceAskedAt: Number.isFinite,
};

const KEY = 'petri.settings';

/** Preferences, read before the first paint; so they live in localStorage, not IndexedDB. */
export class Settings {
  private readonly chosen = signal(storedPreferences());
  private readonly systemTheme = watchSystemTheme();

  readonly preferences: ReadonlySignal<Preferences> = this.chosen;
  readonly theme = computed<Theme>(() => {
    const { theme } = this.preferences.value;
    return theme === 'auto' ? this.systemTheme.value : theme;
  });

  /** A scene's own look. It is not stored, and lasts until the user chooses one or leaves the world. */
  readonly sceneLook = signal<Look | undefined>(undefined);
  readonly look = computed<Look>(() => this.sceneLook.value ?? this.preferences.value);

  /** The engine that a scene cannot do without. The scene takes it back when it ends. */
  readonly sceneEngine = signal<EngineName | undefined>(undefined);

  constructor() {
    window.addEventListener('storage', ({ key }) => {
      // Not the engine: this tab's world may not run on the one that suits another's.
      const { engine } = this.chosen.value;
      if (key === KEY) this.chosen.value = { ...storedPreferences(), engine };
    });
  }

  chooseLook({ age, trails, hues }: Look): void {
    this.change({ age, trails, hues });
    this.sceneLook.value = undefined;
  }

  change(changes: Partial<Preferences>): void {
    const present = this.preferences.value;
    const keys = Object.keys(changes) as (keyof Preferences)[];
    if (keys.every((key) => changes[key] === present[key])) return;
    this.chosen.value = { ...present, ...changes };
    remember('localStorage', KEY, JSON.stringify({ ...stored(), ...changes }));
  }
}

function watchSystemTheme(): ReadonlySignal<Theme> {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const read = (): Theme => (dark.matches ? 'dark' : 'light');
  const theme = signal(read());
  dark.addEventListener('change', () => (theme.value = read()));
  return theme;
}

/** One that is damaged, or that only a later version knows, has its default. */
function storedPreferences(): Preferences {
  const all = stored();
  const valid = Object.entries(SCHEMA).filter(([key, allows]) => allows(all[key]));
  return { ...DEFAULTS, ...Object.fromEntries(valid.map(([key]) => [key, all[key]])) };
}

function stored(): Record<string, unknown> {
  try {
    return { ...JSON.parse(recall('localStorage', KEY) ?? '{}') };
  } catch {
    return {};
  }
}
