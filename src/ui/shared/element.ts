import { SignalWatcher } from '@lit-labs/preact-signals';
import { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import type { PageContext } from './contexts.ts';

/** A component that is given as much of the app as it needs. A signal that it reads re-renders it. */
export class PetriElement<Context = PageContext> extends SignalWatcher(LitElement) {
  @property({ attribute: false }) app!: Context;

  /** False once it has been removed, and already while its sheet is sliding away. */
  protected get isInUse(): boolean {
    return this.isConnected && !isInert(this);
  }

  /** An answer may come after its sheet has closed, and must not start again what closing ended. */
  protected override shouldUpdate(): boolean {
    return this.isInUse;
  }
}

function isInert(element: Element): boolean {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return Boolean(element.closest('[inert]') ?? (host && isInert(host)));
}
