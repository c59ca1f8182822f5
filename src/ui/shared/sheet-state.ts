import { computed, signal } from '@preact/signals-core';
import type { SheetInputs, SheetName } from './feature.ts';

type InputOf<Name> = Name extends keyof SheetInputs ? [input: SheetInputs[Name]] : [];

/** Which sheet is open, and with what. One is open at a time. */
export class SheetState {
  private readonly opened = signal<{ name: SheetName; input: unknown } | undefined>(undefined);
  readonly name = computed(() => this.opened.value?.name);
  readonly input = computed(() => this.opened.value?.input);

  open<Name extends SheetName>(name: Name, ...[input]: InputOf<Name>): void {
    this.opened.value = { name, input };
  }

  close(): void {
    this.opened.value = undefined;
  }
}
