import type { PageContext } from '../../shared/contexts.ts';
import type { Feature, MenuRow } from '../../shared/feature.ts';
import type { SheetState } from '../../shared/sheet-state.ts';
import { installer, type OfflineState } from './installer.ts';

declare module '../../shared/feature.ts' {
  interface FeatureNames {
    install: { sheets: 'install'; actions: never };
  }
}

const OFFLINE_DETAILS: Record<OfflineState, string> = {
  ready: 'Works offline',
  downloading: 'Downloading…',
  interrupted: 'Not offline yet',
  unavailable: 'Needs a connection',
};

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
    detail: route === 'insecure' ? 'Needs HTTPS' : OFFLINE_DETAILS[installer.offline.value],
    run: () => (route === 'offered' ? installer.accept() : sheet.open('install')),
  };
}
