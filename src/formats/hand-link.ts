// Links that are written by hand: `?pattern=acorn&speed=30&autoplay`, or `#rle=bo$2bo$3o!&rule=B36/S23`.

import { parseSpeed } from './speed.ts';

export interface HandLink {
  /** One of these two is present. */
  readonly name?: string;
  readonly source?: string;
  readonly rule?: string;
  /** In generations a second. */
  readonly speed?: number;
  readonly autoplay: boolean;
}

/** @param link may have its settings in the query, the fragment or both. */
export function readHandLink(link: string): HandLink {
  // A fragment may hold more of `#` and `?`, in the comments of its pattern.
  const [, query = '', fragment = ''] = /^[^?#]*\??([^#]*)#?(.*)/s.exec(link)!;
  const settings = new Map(
    `${query}&${fragment}`.split('&').map((setting) => {
      const [key = '', value = ''] = setting.split(/=(.*)/s);
      return [key, decoded(value)];
    }),
  );
  const [rle, speed, autoplay] = ['rle', 'speed', 'autoplay'].map((key) => settings.get(key));
  return {
    // A form writes a space as a plus. But a plus is part of a board's name too, as in `:T30+5,20`.
    ...(rle === undefined
      ? { name: settings.get('pattern')?.replaceAll('+', ' ') }
      : { source: /x\+=|#\w\+/.test(rle) ? rle.replace(/(?<!:\w[\d,*]+)\+/g, ' ') : rle }),
    rule: settings.get('rule') || undefined,
    speed: speed ? parseSpeed(speed) : undefined,
    autoplay: autoplay !== undefined && !/^(?:0|false|no|off)$/i.test(autoplay),
  };
}

/** A percent sign that starts no escape stands for itself. */
function decoded(value: string): string {
  return value.replace(/(?:%[\da-f]{2})+/gi, (escapes) =>
    new URLSearchParams(`a=${escapes}`).get('a')!,
  );
}
