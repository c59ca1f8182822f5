import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { angleOf } from '../../../camera/matrix.ts';
import { boxIn } from '../../../camera/view.ts';
import { intersection, isEmptyBox, type Box } from '../../../core/geometry/box.ts';
import { boardBox } from '../../../core/geometry/topology.ts';
import { grouped } from '../../../core/phrases.ts';
import {
  DEFAULT_GIF,
  type PictureFormat,
  type PictureOptions,
  type TurnedArea,
} from '../../../render/picture/options.ts';
import '../../shared/blob-image.ts';
import { download } from '../../shared/download.ts';
import { PetriElement } from '../../shared/element.ts';
import { errorLine, errorTextOf } from '../../shared/error-line.ts';
import { icon } from '../../shared/icons.ts';
import { choice, type Option } from '../../shared/sheet-parts.ts';
import { actionRow } from '../../shared/styles/action-row.ts';
import { SIDEWAYS } from '../../shared/styles/controls.ts';
import { forms, twoColumnsSideways } from '../../shared/styles/forms.ts';
import { progressBar } from '../../shared/styles/progress.ts';
import { canShare, shareFile } from '../../shared/system-share.ts';
import { makePicture } from './make-picture.ts';

interface Choices {
  readonly format: PictureFormat;
  readonly part: 'all' | 'seen';
  readonly frames: number;
  readonly step: number;
}

const EMPTY_NOTE = 'The board is empty. Draw some cells first, or the picture will be too.';
const SIZES: Record<PictureFormat, number> = { png: 2048, svg: 1024, gif: 640 };
const STEPS = [1, 2, 8, 16, 64];

/** Choices, then progress, then the picture itself to save or share. */
@customElement('petri-picture-sheet')
export default class PictureSheet extends PetriElement {
  static override styles = [
    forms,
    twoColumnsSideways,
    progressBar,
    actionRow,
    css`
      petri-blob-image {
        height: min(320px, 42vh);
        border-radius: var(--radius);
        box-shadow: 0 0 0 1px var(--line);
      }
      @media ${SIDEWAYS} {
        petri-blob-image {
          grid-row: span 2;
          height: 62vh;
        }
        .actions {
          align-self: end;
        }
      }
    `,
  ];

  @state() private choices: Choices = { format: 'gif', part: 'all', frames: 60, step: 1 };
  @state() private making?: AbortController;
  @state() private done = 0;
  @state() private picture?: File;
  @state() private errorText = '';

  /** Whoever has turned the board, or sped it up, most likely wants the picture so too. */
  override connectedCallback(): void {
    super.connectedCallback();
    const { speed } = this.app.board.status.value!;
    const step = STEPS.findLast((step) => step * DEFAULT_GIF.framesASecond <= speed) ?? 1;
    this.choices = { ...this.choices, part: this.isTurned ? 'seen' : 'all', step };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.making?.abort();
  }

  override render(): TemplateResult {
    if (this.picture) return this.result(this.picture);
    if (!this.making) return this.form();
    return html`<label class="across">Drawing… <progress .value=${this.done}></progress></label>
      <div class="actions across"><button @click=${this.cancel}>Cancel</button></div>`;
  }

  /** Each stage replaces the button that led to it, and would leave the keyboard nowhere. */
  override updated(changed: Map<PropertyKey, unknown>): void {
    if (!changed.has('making') || (!this.making && !changed.get('making'))) return;
    this.renderRoot
      .querySelector<HTMLElement>('.actions :last-child:is(button), .confirm')
      ?.focus();
  }

  private form(): TemplateResult {
    const choose = <Key extends keyof Choices>(
      legend: string,
      key: Key,
      options: Option<Choices[Key]>[],
    ): TemplateResult =>
      choice(
        legend,
        options,
        this.choices[key],
        (value) => (this.choices = { ...this.choices, [key]: value }),
      );
    return html`
      ${choose('Format', 'format', [
        ['gif', 'Animated GIF'],
        ['png', 'PNG'],
        ['svg', 'SVG'],
      ])}
      ${choose('Show', 'part', [
        ['all', 'Everything'],
        ['seen', 'What is in view'],
      ])}
      ${
        this.choices.format === 'gif'
          ? [
              choose('Frames', 'frames', [[30], [60], [120], [300]]),
              choose(
                'Generations a frame',
                'step',
                STEPS.map((step) => [step]),
              ),
            ]
          : nothing
      }
      ${this.app.board.status.value!.population || this.app.board.rule.value!.kind === 'history' ? nothing : html`<p class="note across">${EMPTY_NOTE}</p>`}
      ${errorLine(this.errorText)}
      <button class="confirm" @click=${this.make}>Make the picture</button>
    `;
  }

  private result(picture: File): TemplateResult {
    const size = `${grouped(Math.ceil(picture.size / 1000))} kB`;
    return html`<petri-blob-image .blob=${picture} alt="Your picture"></petri-blob-image>
      <p class="note">${picture.name}, ${size}</p>
      <div class="actions">
        <button @click=${() => (this.picture = undefined)}>Change</button>
        ${canShare({ files: [picture] }) ? html`<button @click=${() => shareFile(picture)}>Share</button>` : nothing}
        <button class="primary" @click=${() => download(picture, picture.name)}>
          ${icon('save')} Save
        </button>
      </div>`;
  }

  private async make(): Promise<void> {
    const { format, part, frames, step } = this.choices;
    const box = part === 'seen' ? this.seen() : undefined;
    const options: PictureOptions = {
      format,
      size: SIZES[format],
      theme: this.app.settings.theme.value,
      box,
      turned: box && this.turned(),
      animation: { ...DEFAULT_GIF, frames, step: BigInt(step) },
    };
    const making = (this.making = new AbortController());
    this.done = 0;
    this.errorText = await errorTextOf('Could not make it', async () => {
      this.picture = await makePicture(
        this.app.board,
        options,
        making.signal,
        (done) => (this.done = done),
      );
    });
    if (this.making === making) this.making = undefined;
  }

  private cancel(): void {
    this.making?.abort();
    this.making = undefined;
  }

  private get isTurned(): boolean {
    return Math.abs(angleOf(this.app.board.camera.view.value.matrix)) >= 1e-6;
  }

  private turned(): TurnedArea | undefined {
    const view = this.app.board.camera.view.value;
    if (!this.isTurned && view.lattice !== 'hexagonal') return undefined;
    return { view, area: this.app.board.visibleArea() };
  }

  private seen(): Box | undefined {
    const seen = boxIn(this.app.board.camera.view.value, this.app.board.visibleArea());
    const onBoard = intersection(seen, boardBox(this.app.board.status.value!.topology, seen));
    return isEmptyBox(onBoard) ? undefined : onBoard;
  }
}
