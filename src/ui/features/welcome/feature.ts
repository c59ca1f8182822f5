import { signal } from '@preact/signals-core';
import type { App } from '../../shared/app.ts';
import type { Feature } from '../../shared/feature.ts';
import { isHandLink } from '../files/is-hand-link.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    welcome: { sheets: never; actions: never };
  }
}

/** An address that brings something of its own to show. */
const INVITATION = /[?&](room|wonder|challenge|tour|puzzle|shared)\b|#world=/;

/** The living first screen, for someone who has no world yet and came for nothing else. */
export function welcomeFeature(app: App): Feature<'welcome'> {
  const due = signal(!INVITATION.test(location.href) && !isHandLink(location.href));
  app.board.bridge.on('saved', () => (due.value = false));
  const show = async (): Promise<void> => {
    // The empty world's grid would flash by first.
    const { style } = document.body;
    style.setProperty('--cells-opacity', '0');
    // Without it there is an empty world to play in, so a failure needs no apology.
    await import('./welcome-mode.ts')
      .then(({ welcome }) => (due.value ? welcome(app) : undefined))
      .catch(() => undefined);
    style.removeProperty('--cells-opacity');
    due.value = false;
  };
  return {
    sheets: {},
    actions: {},
    hint: () => (due.value ? '' : undefined),
    firstScreen: () => (due.value ? show() : undefined),
  };
}
