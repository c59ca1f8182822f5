import type { Description } from '../../core/pattern.ts';
import type { LabelStyle, Pair, Script } from './script.ts';
import { wordsOfScript } from './words.ts';

const MOST_LABELS = 1000;
/** No number in a script means anything beyond this. */
const FURTHEST = 1e9;
const DEFAULT_STYLE: LabelStyle = { size: 18, alpha: 1 };
const ALIGNMENTS = { LEFT: 'start', CENTER: 'middle', RIGHT: 'end' } as const;

/** Their arguments may be spelled like commands. */
const TAKE_A_WORD = ['LINEAR', 'BEZIER', 'PASTEMODE', 'THEME', 'RLE', 'RECIPE', 'PASTE'];

/** It never fails: a command that is unknown, or has a bad argument, is passed over. */
export function readScript(description: Description): Script {
  return new ScriptReader([...wordsOfScript(description)]).read();
}

class ScriptReader {
  private at = 0;
  private readonly script: Script = { labels: [] };
  private readonly style = { ...DEFAULT_STYLE };
  /** After a waypoint or a point of interest, the camera and the pace are no longer the opening's. */
  private opening: Partial<Script> = this.script;

  constructor(private readonly words: readonly string[]) {}

  read(): Script {
    while (this.at < this.words.length) {
      const word = this.words[this.at++]!;
      if (TAKE_A_WORD.includes(word)) this.at++;
      else if (word.startsWith('LABEL')) this.labelCommand(word);
      else this.command(word);
    }
    return this.script;
  }

  private command(word: string): void {
    const { script, opening } = this;
    switch (word) {
      case 'AUTOSTART':
        return set(script, 'autostart', !this.take('OFF'));
      case 'AUTOFIT':
        return set(opening, 'autofit', !this.take('OFF'));
      case 'GPS':
        return set(opening, 'gps', this.number(1, 1000));
      case 'STEP':
        return set(opening, 'step', this.whole(1, 2 ** 20));
      case 'LOOP':
      case 'STOP': {
        const key = word === 'LOOP' ? 'loop' : 'stop';
        if (this.take('OFF')) script[key] = undefined;
        return set(script, key, this.whole(1));
      }
      case 'ZOOM':
      case 'Z':
        return set(opening, 'zoom', this.zoom());
      case 'X':
        return set(opening, 'x', this.number());
      case 'Y':
        return set(opening, 'y', this.number());
      case 'ANGLE':
        return set(opening, 'angle', this.number(-360, 360));
      case 'TRACK':
        return set(script, 'track', this.pair());
      case 'TRACKLOOP':
        set(script, 'loop', this.whole(1));
        return set(script, 'track', this.pair());
      case 'COLOR':
      case 'COLOUR':
        return this.take('LABEL') ? set(this.style, 'colour', this.colour()) : undefined;
      case 'T':
        if (this.number() !== 0) this.opening = {};
        return;
      case 'PAUSE':
      case 'POI':
        this.opening = {};
    }
  }

  private labelCommand(word: string): void {
    const { style } = this;
    switch (word) {
      case 'LABEL':
        return this.label();
      case 'LABELSIZE':
        set(style, 'size', this.number(4, 128));
        return set(style, 'keepsSize', this.take('FIXED'));
      case 'LABELANGLE':
        set(style, 'angle', this.number(-360, 360));
        return set(style, 'keepsAngle', this.take('FIXED'));
      case 'LABELALPHA':
        return set(style, 'alpha', this.number(0, 1));
      case 'LABELALIGN': {
        const side = Object.entries(ALIGNMENTS).find(([name]) => this.take(name));
        return set(style, 'align', side?.[1]);
      }
      case 'LABELTRACK':
        style.track = this.pair();
        return;
      case 'LABELT': {
        const range = this.pair();
        style.times = range && [...range, this.number(0) ?? 0];
        return;
      }
      case 'LABELZOOMRANGE': {
        const [least, most] = [this.zoom(), this.zoom()];
        style.zooms = least && most && least < most ? [least, most] : undefined;
      }
    }
  }

  private label(): void {
    const [at, zoom, fixed] = [this.pair(), this.zoom(), this.take('FIXED')];
    const quoted = /^"([^]*)"$/.exec(this.words[this.at] ?? '')?.[1];
    const { labels } = this.script;
    if (!at || !zoom || !quoted || labels.length >= MOST_LABELS) return;
    const text = quoted.replace(/\s+/g, ' ').replace(/\\(.)/g, (_, c) => (c === 'n' ? '\n' : c));
    labels.push({ ...this.style, text, at, zoom, fixed });
  }

  private take(word: string): boolean {
    const isNext = this.words[this.at] === word;
    if (isNext) this.at++;
    return isNext;
  }

  /** It may be a fraction, such as -1/4. */
  private number(least = -FURTHEST, most = FURTHEST): number | undefined {
    const [, above, below = '1'] =
      /^([+-]?[\d.]+)(?:\/([\d.]+))?$/.exec(this.words[this.at] ?? '') ?? [];
    if (!above) return undefined;
    this.at++;
    const value = Number(above) / Number(below);
    return value >= least && value <= most ? value : undefined;
  }

  private whole(least: number, most?: number): number | undefined {
    const value = this.number(least, most);
    return value && Math.floor(value);
  }

  private pair(): Pair | undefined {
    const [x, y] = [this.number(), this.number()];
    return x === undefined || y === undefined ? undefined : [x, y];
  }

  /** A negative one counts cells a pixel. */
  private zoom(): number | undefined {
    const value = this.number();
    return value && value < 0 ? -1 / value : value || undefined;
  }

  /** Red, green and blue; `#rrggbb`; or a name, which are those of CSS. */
  private colour(): string | undefined {
    const word = this.words[this.at] ?? '';
    if (/^(?:#[\da-f]{6}|[a-z]{3,25})$/i.test(word)) return this.words[this.at++];
    const channels = [0, 1, 2].map(() => this.number(0, 255));
    return channels.includes(undefined) ? undefined : `rgb(${channels.join()})`;
  }
}

/** A bad argument leaves what an earlier command said. */
function set<Target, Key extends keyof Target>(
  target: Target,
  key: Key,
  value: Target[Key] | undefined,
): void {
  if (value !== undefined) target[key] = value;
}
