import { FEATURES } from './ui/features/list.ts';
import { answerBack, openLinkedSheet } from './ui/shared/address-bar.ts';
import { App } from './ui/shared/app.ts';
import { shellFeature } from './ui/shell/feature.ts';
import { finishStarting, launch } from './ui/shell/lifecycle.ts';
import { Shell } from './ui/shell/shell.ts';
import { keepScreenAwake } from './ui/shell/wake-lock.ts';

async function main(): Promise<void> {
  const app = new App([shellFeature, ...FEATURES]);
  document.body.append(Object.assign(new Shell(), { app }));
  answerBack(app);
  await launch(app);
  document.querySelector('#starting')?.remove();
  await finishStarting(app);
  if (app.board.ready.value) openLinkedSheet(app);
  keepScreenAwake(app.board);
}

void main();
