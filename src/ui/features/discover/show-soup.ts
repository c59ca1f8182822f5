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
import type { ModeContext } from '../../shared/contexts.ts';
import { keepMarked, listenForEdits } from '../../shared/lifetime.ts';
import type { BarButton } from '../../shared/mode.ts';
import { objectMark } from '../analysis/marks.ts';
import { startStamping } from '../editing/stamp-mode.ts';
import { pictureOf } from './find-tile.ts';
import type { Life } from './long-lives.ts';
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

/** The scene on the board, and the user's own world from before the first of a run of them. */
let shown: { readonly lifetime: AbortController; readonly before?: string } | undefined;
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
  let before = shown?.lifetime.signal.aborted ? undefined : shown?.before;
  const stopListening = board.bridge.on('left', ({ id }) => (before = id));
  try {
    const name = object ? `${title} in its soup` : title;
    await board.bridge.call('tryOut', { ...soup, name, comments: [soup.name!, lines[0]!] });
  } finally {
    opening = false;
    stopListening();
  }
  // The bar has the way back.
  if (before) notices.end('world');

  const lifetime = new AbortController();
  shown = { lifetime, before };
  let flight = new AbortController();
  lifetime.signal.addEventListener('abort', () => flight.abort());
  const replay = (): void => {
    flight.abort();
    flight = new AbortController();
    const plan = { soup: boundsOf(soup.cells), generation, target: object?.box };
    void notices.attempt('Could not run the soup', () => fly(app, plan, flight.signal));
  };
  const buttons: BarButton[] = [
    { label: 'Discover', icon: 'discover', run: () => app.sheet.open('discover') },
    { label: 'Again', icon: 'turn', run: replay },
    ...(object
      ? [{ label: 'Keep stamp', icon: 'keep', run: () => keepStamp(app, object.pattern) } as const]
      : []),
    { label: 'Share', icon: 'share', run: () => app.sheet.open('share') },
    {
      label: before ? 'My world' : 'Done',
      icon: before ? 'leave' : 'done',
      keys: ['Escape'],
      run: () => leave(app, before),
    },
  ];
  const above = html`<petri-soup-caption
    .heading=${title}
    .lines=${lines}
    .picture=${object?.picture}
  ></petri-soup-caption>`;

  app.sheet.close();
  app.enter(undefined);
  board.toolName.value = 'move';
  app.enter({
    tool: board.tool,
    isScene: true,
    lifetime,
    bar: computed(() => ({ name: title, buttons, above })),
  });
  await app.showChosenWorld();
  if (lifetime.signal.aborted) return;
  // An edit makes the soup one of My worlds, in which the object may never come.
  listenForEdits(board, lifetime.signal, () => app.enter(undefined));
  const marked = computed(() => {
    const since = Number(board.status.value!.generation) - generation;
    return since === 0 || (since > 0 && object?.stays) ? object?.box : undefined;
  });
  keepMarked(board, marked, lifetime.signal, objectMark);
  // The bar must have its height before the camera can keep clear of it.
  requestAnimationFrame(() => lifetime.signal.aborted || replay());
}

function keepStamp(app: ModeContext, pattern: Pattern): void {
  void app.notices.attempt('Could not keep it', async () => {
    await addStamps([encodeStamp(pattern)]);
    const use = { label: 'Stamp it', run: () => startStamping(app, pattern) };
    app.notices.tell(`${pattern.name} is in Patterns now.`, use);
  });
}

function leave(app: ModeContext, before?: string): void {
  const { board, notices } = app;
  app.enter(undefined);
  if (!before) return;
  void notices.attempt('Could not go back', async () =>
    board.showWorld((await board.bridge.call('openWorld', before)).view),
  );
}
