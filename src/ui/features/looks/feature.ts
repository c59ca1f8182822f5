import { html } from 'lit';
import type { App } from '../../shared/app.ts';
import type { Feature } from '../../shared/feature.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    looks: { sheets: never; actions: 'looks' };
  }
}

/** The named ways of colouring cells. */
export function looksFeature(app: App): Feature<'looks'> {
  const { tray } = app;
  const isOn = (): boolean => tray.value === 'looks';
  const toggle = async (): Promise<void> => {
    tray.value = isOn() ? undefined : 'looks';
    const load = (): Promise<unknown> => import('./looks-tray.ts');
    if (!(await app.notices.attempt('Could not load “Looks”', load))) tray.value = undefined;
  };
  return {
    sheets: {},
    actions: { looks: { order: 190, label: 'Looks', keys: ['Shift+l'], isOn, run: toggle } },
    tray: () => (isOn() ? html`<petri-looks-tray .app=${app}></petri-looks-tray>` : undefined),
  };
}
