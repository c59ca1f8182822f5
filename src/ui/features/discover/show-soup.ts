import { computed } from '@preact/signals-core';
import { html } from 'lit';
import { boundsOf } from '../../../core/cells/cells.ts';
import { PetriError } from '../../../core/errors.ts';
import type { Box } from '../../../core/geometry/box.ts';
import type { Pattern } from '../../../core/pattern.ts';
import { capitalised, counted, grouped } from '../../../core/phrases.ts';
import type { LifeLikeRule } from '../../../core/rules/rule.ts';
import type { Find, SoupId } from '../../../search/field-guide.ts';
import { soupPattern } from '../../../search/soups.ts';
import { addStamps } from '../../../storage/own-stamps.ts';
import { encodeStamp } from '../../../storage/stamp-format.ts';
import { closeOnBack } from '../../shared/address-bar.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { keepMarked, listen, listenForEdits } from '../../shared/lifetime.ts';
import type { Bar, BarButton } from '../../shared/mode.ts';
import { objectMark } from '../analysis/marks.ts';
import { startStamping } from '../editing/stamp-mode.ts';
import { pictureOf } from './find-tile.ts';
import type { Life } from './long-lives.ts';
import { ownWorld } from './own-world.ts';
import { guideWorker } from './search-worker.ts';
import './soup-caption.ts';
import { fly } from './soup-flight.ts';
import { formatRarity, formatSeen, formatSoup, titleOf } from './wording.ts';

/** A soup, and the moment of it that is worth seeing. */
interface SoupScene {
  readonly rule: LifeLikeRule;
  readonly soup: SoupId;
  readonly title: string;
  readonly lines: readonly string[];
  readonly generation: number;
  readonly object?: {
    readonly pattern: Pattern;
    readonly picture: unknown;
    readonly box: Box;
    readonly stays: boolean;
  };
}

/** How far a soup that never settled is run. */
const RESTLESS_SHOWN = 5000;

let opening = false;

/** @param soups how many the find is out of; without it, it is not one of the user's guide. */
export async function showFind(
  app: ModeContext,
  rule: LifeLikeRule,
  find: Find,
  soups?: number,
): Promise<void> {
  const { apgcode, sample, count, firstSeen } = find;
  const [appearance, { pattern, behaviour }] = await Promise.all([
    guideWorker.ask('locate', rule, apgcode, sample),
    guideWorker.ask('specimen', rule, apgcode, sample),
  ]);
  if (!appearance) throw new PetriError('its soup does not leave it');
  const { generation, box } = appearance;
  const title = titleOf(find, rule);
  const lines = [`${capitalised(behaviour)}. It appears at generation ${grouped(generation)}.`];
  if (soups) {
    const rate = count > 1 ? ` (${formatRarity(count, soups)})` : '';
    lines.push(
      `${grouped(count)} in ${counted(soups, 'soup')}${rate}. First seen: ${formatSeen(firstSeen)}.`,
    );
  }
  const stays = /^x[sp]/.test(apgcode);
  const object = {
    pattern: { ...pattern, name: title },
    picture: pictureOf(rule, find),
    box,
    stays,
  };
  await showScene(app, { rule, soup: sample, title, lines, generation, object });
}

export function showLongLife(app: ModeContext, rule: LifeLikeRule, life: Life): Promise<void> {
  const { lifespan } = life;
  const title =
    lifespan === undefined ? 'A restless soup' : `A life of ${counted(lifespan, 'generation')}`;
  const lines = [`Soup ${formatSoup(life)}`];
  return showScene(app, { rule, soup: life, title, lines, generation: lifespan ?? RESTLESS_SHOWN });
}

async function showScene(app: ModeContext, scene: SoupScene): Promise<void> {
  if (opening) return;
  opening = true;
  const { board, notices } = app;
  const { rule, soup: id, title, lines, generation, object } = scene;
  const soup = soupPattern({ ...id, rule }, id.soup);
  // The bar has the way back. A warning that the world could not be saved must stay.
  const stopListening = board.bridge.on('left', ({ saved }) => saved && notices.end('world'));
  try {
    const name = object ? `${title} in its soup` : title;
    await board.bridge.call('tryOut', { ...soup, name, comments: [soup.name!, lines[0]!] });
  } finally {
    opening = false;
    stopListening();
  }

  const before = ownWorld.value;
  const lifetime = new AbortController();
  const { signal } = lifetime;
  signal.addEventListener(
    'abort',
    board.bridge.on('switched', () => lifetime.abort()),
  );
  let flight = new AbortController();
  const replay = (): void => {
    flight.abort();
    flight = new AbortController();
    const plan = { soup: boundsOf(soup.cells), generation, target: object?.box };
    void notices.attempt('Could not run the soup', () => fly(app, plan, flight.signal));
  };
  const leave = async (): Promise<void> => {
    lifetime.abort();
    if (before) await board.showWorld((await board.bridge.call('openWorld', before)).view);
  };
  const goBack = (): unknown => notices.attempt('Could not go back', leave);
  const keep = (): void => keepStamp(app, object!.pattern, () => signal.aborted || leave());
  const buttons: BarButton[] = [
    { label: 'Discover', icon: 'discover', run: () => app.sheet.open('discover') },
    { label: 'Again', icon: 'turn', run: replay },
    ...(object ? [{ label: 'Keep stamp', icon: 'keep', run: keep } as const] : []),
    { label: 'Share', icon: 'share', run: () => app.sheet.open('share') },
    {
      label: before ? 'My world' : 'Done',
      icon: before ? 'leave' : 'done',
      keys: ['Escape'],
      run: goBack,
    },
  ];
  const above = html`<petri-soup-caption
    .heading=${title}
    .lines=${lines}
    .picture=${object?.picture}
  ></petri-soup-caption>`;

  app.sheet.close();
  closeOnBack(signal, goBack);
  keepBar(app, { name: title, buttons, above }, signal, () => flight.abort());
  await app.showChosenWorld();
  if (signal.aborted) return;
  // An edit makes the soup one of My worlds, in which the object may never come.
  listenForEdits(board, signal, () => lifetime.abort());
  const marked = computed(() => {
    const since = Number(board.status.value!.generation) - generation;
    return since === 0 || (since > 0 && object?.stays) ? object?.box : undefined;
  });
  keepMarked(board, marked, signal, objectMark);
  // The bar must have its height before the camera can keep clear of it.
  requestAnimationFrame(() => signal.aborted || replay());
}

/** Draw, a stamp or Identify take the bar's place for a while, and then it comes back. */
function keepBar(app: ModeContext, contents: Bar, signal: AbortSignal, onHidden: () => void): void {
  const { board, mode } = app;
  const bar = computed(() => contents);
  const show = (): void => {
    if (signal.aborted || mode.value || board.toolName.value !== 'move') return;
    const lifetime = new AbortController();
    lifetime.signal.addEventListener('abort', onHidden);
    app.enter({ tool: board.tool, isScene: true, lifetime, bar });
  };
  app.enter(undefined);
  board.toolName.value = 'move';
  show();
  listen(mode, signal, () => queueMicrotask(show));
  listen(board.toolName, signal, () => queueMicrotask(show));
  signal.addEventListener('abort', () => mode.value?.bar === bar && app.enter(undefined));
}

/** @param leaveSoup comes before stamping, as a stamp is wanted in the user's own world. */
function keepStamp(app: ModeContext, pattern: Pattern, leaveSoup: () => unknown): void {
  const { notices } = app;
  const stamp = async (): Promise<void> => {
    await leaveSoup();
    startStamping(app, pattern);
  };
  void notices.attempt('Could not keep it', async () => {
    await addStamps([encodeStamp(pattern)]);
    const use = { label: 'Stamp it', run: () => notices.attempt('Could not go back', stamp) };
    notices.tell(`${pattern.name} is in Patterns now.`, use);
  });
}
