import type { PageContext } from '../../shared/contexts.ts';
import type { Feature, MenuRow } from '../../shared/feature.ts';
import type { SheetState } from '../../shared/sheet-state.ts';
import { installer } from './installer.ts';
import { OFFLINE_WORDING } from './wording.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    install: { sheets: 'install'; actions: never };
  }
}

/** Keeping Petri on this device: installing, working offline, and updates. */
export function installFeature(app: PageContext): Feature<'install'> {
  return {
    sheets: {
      install: { title: 'Install Petri', load: () => import('./install-sheet.ts') },
    },
    actions: {},
    menu: () => ({ app: [installRow(app.sheet)] }),
    async start() {
      const kept = await app.notices.attempt('Petri will not work offline', async () =>
        (await import('./keep-on-device.ts')).keepOnDevice(app),
      );
      if (!kept) installer.offline.value = 'unavailable';
    },
  };
}

function installRow(sheet: SheetState): MenuRow | false {
  const route = installer.route.value;
  if (route === 'installed') return false;
  return {
    icon: 'install',
    label: 'Install',
    detail: route === 'insecure' ? 'Needs HTTPS' : OFFLINE_WORDING[installer.offline.value].brief,
    run: () => (route === 'offered' ? installer.accept() : sheet.open('install')),
  };
}
