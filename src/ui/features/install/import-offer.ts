import type { PageContext } from '../../shared/contexts.ts';
import { chooseFile } from '../../shared/file-picker.ts';
import { importWorlds } from '../worlds/import-worlds.ts';
import { applePlatform, installer } from './installer.ts';

/** Until it has been used, an app that was installed with empty storage offers to fill it. */
export function offerImport(app: PageContext): void {
  const { notices, settings } = app;
  const isNew = installer.route.value === 'installed' && !settings.preferences.value.welcomed;
  if (!isNew || !applePlatform()) return;
  const take = async (file: File): Promise<void> => {
    if (await importWorlds(app, file)) settings.change({ welcomed: true });
  };
  notices.ask(
    'Made worlds in the browser? Choose Export all in My worlds there, then import the file.',
    {
      label: 'Import',
      run: () => chooseFile(take),
    },
  );
}
