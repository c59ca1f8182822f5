import { css, html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { LifeLikeRule } from '../../../core/rules/rule.ts';
import type { PreviewAnimation } from '../../../library/preview-animation.ts';
import type { Find, SoupId } from '../../../search/field-guide.ts';
import '../../shared/preview.ts';
import { guideWorker } from './search-worker.ts';
import { titleOf } from './wording.ts';

export const findTiles = css`
  .tile {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    width: 100%;
    line-height: 1.25;
    text-align: center;
  }
  button.tile:hover:enabled {
    background: none;
    color: var(--accent);
  }
  .tile petri-preview {
    margin: 1px 1px 5px;
  }
  .tile b {
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.75rem;
    hyphens: auto;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .tile b.long {
    font-size: 0.625rem;
  }
  .tile small {
    overflow: hidden;
    font-size: 0.75rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .waiting {
    color: var(--soft-ink);
  }
  .waiting petri-preview {
    --accent: color-mix(in srgb, var(--soft-ink) 38%, var(--well));
    --page: var(--well);
    --line: transparent;
  }
`;

/** The sheet closes for each soup, and its pictures should be there when it opens again. */
const MOST_KEPT = 200;
const pictures = new Map<string, PreviewAnimation>();

async function animationOf(
  rule: LifeLikeRule,
  apgcode: string,
  sample?: SoupId,
): Promise<PreviewAnimation> {
  const key = `${rule.notation} ${apgcode}`;
  const picture = pictures.get(key) ?? (await guideWorker.ask('picture', rule, apgcode, sample));
  if (pictures.size >= MOST_KEPT) pictures.clear();
  pictures.set(key, picture);
  return picture;
}

export function pictureOf(
  rule: LifeLikeRule,
  { apgcode, sample }: Pick<Find, 'apgcode' | 'sample'>,
): unknown {
  const produce = (): unknown => animationOf(rule, apgcode, sample);
  return keyed(
    `${rule.notation} ${apgcode}`,
    html`<petri-preview .produce=${produce}></petri-preview>`,
  );
}

/** A word such as Middleweight is made smaller, so that it is not cut in two. */
function tileTitle(title: string): TemplateResult {
  return html`<b class=${/^[A-Z].*[a-z]{10}/.test(title) ? 'long' : ''}>${title}</b>`;
}

export function findTile(
  rule: LifeLikeRule,
  find: Find,
  lines: readonly string[],
  open: () => unknown,
): TemplateResult {
  const title = titleOf(find, rule);
  return html`<button type="button" class="tile" title=${title} @click=${open}>
    ${pictureOf(rule, find)}${tileTitle(title)}
    ${lines.map((line) => html`<small>${line}</small> `)}
  </button>`;
}

/** A well-known object that has not turned up yet: it is grey, and stands still. */
export function silhouetteTile(rule: LifeLikeRule, apgcode: string): TemplateResult {
  const produce = async (): Promise<PreviewAnimation> => {
    const picture = await animationOf(rule, apgcode);
    return { ...picture, frames: picture.frames.slice(0, 1) };
  };
  return html`<div class="tile waiting">
    ${keyed(apgcode, html`<petri-preview .produce=${produce}></petri-preview>`)}
    ${tileTitle(titleOf({ apgcode }, rule))} <small>Not yet</small>
    <small>&nbsp;</small>
  </div>`;
}
