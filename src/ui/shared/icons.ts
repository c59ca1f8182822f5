import { signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit';
import type { MORE_ICONS } from './more-icons.ts';

/** Outlines on a square of 24: only those of the first screen. */
const FIRST_ICONS = {
  play: 'M8.5 5.5v13l10.5-6.5z',
  pause: 'M7.5 6h2v12h-2zM14.5 6h2v12h-2z',
  step: 'M6 6v12l9-6zM18.5 6v12',
  draw: 'M4.5 19.5l1-4.5L16 4.5a2.5 2.5 0 0 1 3.5 3.5L9 18.5zM14.5 6.5l3 3',
  random:
    'M8 4h8a4 4 0 0 1 4 4v8a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4zM8.5 8.5h.4v.4h-.4zM11.8 11.8h.4v.4h-.4zM15.1 15.1h.4v.4h-.4z',
  clear:
    'M4.5 7h15M9.5 7V4.5h5V7M6.5 7l.8 11a1.6 1.6 0 0 0 1.6 1.5h6.2a1.6 1.6 0 0 0 1.6-1.5l.8-11',
  speed: 'M5.6 18.5a8.5 8.5 0 1 1 12.8 0M12 13.5L15.5 9',
  looks:
    'M12 3.5a8.5 8.5 0 0 0 0 17c2.6 0 1.6-2.3 1.6-3.4 0-2.9 6.9 1 6.9-5.1A8.5 8.5 0 0 0 12 3.5zM7.5 12.3h.3M9.3 8.2h.3M13.8 7.5h.3M16.6 11h.3',
  fit: 'M4 9V6a2 2 0 0 1 2-2h3M15 4h3a2 2 0 0 1 2 2v3M20 15v3a2 2 0 0 1-2 2h-3M9 20H6a2 2 0 0 1-2-2v-3M10.5 10.5h3v3h-3z',
  undo: 'M8.5 5L4.5 9l4 4M4.5 9h10a5 5 0 0 1 0 10H10',
  redo: 'M15.5 5l4 4-4 4M19.5 9h-10a5 5 0 0 0 0 10H14',
  menu: 'M5 7h14M5 12h14M5 17h14',
  close: 'M6.5 6.5l11 11M17.5 6.5l-11 11',
  compass: 'M12 3l4 9-4 9-4-9zM8 12h8M12 5v7M10.5 9v3M13.5 9v3',
  patterns: 'M10 4h4v4h-4zM16 10h4v4h-4zM16 16h4v4h-4zM10 16h4v4h-4zM4 16h4v4H4z',
  wonders: 'M10 6q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7zM18 3v5M15.5 5.5h5',
  learn: 'M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 12v4.5c3 2.7 8 2.7 11 0V12M21.5 9.5V15',
};

export type IconName = keyof typeof FIRST_ICONS | keyof typeof MORE_ICONS;

const paths = signal<Partial<Record<IconName, string>>>(FIRST_ICONS);

export function addIcons(more: typeof MORE_ICONS): void {
  paths.value = { ...FIRST_ICONS, ...more };
}

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${paths.value[name] ?? ''} />
  </svg>`;
}
