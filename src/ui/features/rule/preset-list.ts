import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { torus } from '../../../core/geometry/topology.ts';
import { parseRule } from '../../../core/rules/rule-notation.ts';
import type { PreviewAnimation } from '../../../library/preview-animation.ts';
import { RULE_PRESETS, startingPattern, type RulePreset } from '../../../library/rule-presets.ts';
import { PetriElement } from '../../shared/element.ts';
import '../../shared/preview.ts';
import { controls } from '../../shared/styles/controls.ts';

/** In cells. */
const PICTURE_SIDE = 32;
const PICTURE_SEED = 7;

const PRESETS = RULE_PRESETS.map((preset) => ({
  preset,
  rule: parseRule(preset.notation ?? preset.name),
}));

type Choice = (typeof PRESETS)[number];

export function presetFor(notation: string): RulePreset | undefined {
  return PRESETS.find(({ rule }) => rule.notation === notation)?.preset;
}

/** Well-known rules, each at work in a small picture. A `choose` event has the notation of one. */
@customElement('petri-preset-list')
export class PresetList extends PetriElement {
  static override styles = [
    controls,
    css`
      /* A finger swipes along them, and the rest of the sheet stays in sight. */
      div {
        display: grid;
        grid-auto-columns: 132px;
        grid-auto-flow: column;
        gap: 2px;
        margin: 0 -20px;
        padding: 0 14px;
        overflow: auto;
        scrollbar-width: thin;
      }
      button {
        display: grid;
        gap: 2px 12px;
        align-content: start;
        padding: 6px;
        border-radius: 20px;
        font-size: 0.875rem;
        line-height: 1.25;
        text-align: left;
      }
      :focus-visible {
        outline-offset: -2px;
      }
      petri-preview {
        margin-bottom: 4px;
      }
      small {
        color: var(--soft-ink);
        font-size: 0.75rem;
      }
      [aria-pressed='true'] {
        background: var(--accent-wash);
        box-shadow: inset 0 0 0 2px var(--accent);
      }
      /* A wheel goes down, and a low screen has no room for tall cards. */
      @media (pointer: fine), (max-height: 600px) {
        div {
          grid-auto-columns: 224px;
        }
        button {
          grid-template: auto 1fr / 72px minmax(0, 1fr);
        }
        petri-preview {
          grid-row: span 2;
          margin: 0;
        }
        b {
          margin-top: 4px;
        }
      }
      @media (pointer: fine) {
        div {
          grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
          grid-auto-flow: row;
          max-height: min(215px, 32vh);
        }
      }
    `,
  ];

  /** The notation of the rule in hand, if it has one. */
  @property({ attribute: false }) chosen?: string;

  @query('[aria-pressed=true]') private chosenButton?: HTMLElement;

  override firstUpdated(): void {
    // The sheet is not shown until after this.
    requestAnimationFrame(() =>
      this.chosenButton?.scrollIntoView({ block: 'nearest', inline: 'center' }),
    );
  }

  override render(): TemplateResult {
    return html`<div role="group" aria-label="Presets">
      ${PRESETS.map((choice, index) => this.card(choice, index))}
    </div>`;
  }

  private card(choice: Choice, index: number): TemplateResult {
    const { preset, rule } = choice;
    return html`<button
      aria-label=${preset.name}
      aria-describedby="about-${index}"
      aria-pressed=${rule.notation === this.chosen}
      @click=${() => this.dispatchEvent(new CustomEvent('choose', { detail: rule.notation }))}
    >
      <petri-preview .produce=${() => this.animationOf(choice)}></petri-preview>
      <b>${preset.name}</b>
      <small id="about-${index}">${preset.about}</small>
    </button>`;
  }

  private animationOf({ preset, rule }: Choice): Promise<PreviewAnimation> {
    const { starter, pictureSide: side = PICTURE_SIDE } = preset;
    const pattern = startingPattern(rule, starter, { width: side, height: side }, PICTURE_SEED);
    // What explodes must not outgrow its picture.
    const topology = 'rle' in starter ? pattern.topology : torus(side, side);
    return this.app.board.bridge.call('previewAnimation', { ...pattern, topology }, {});
  }
}
