// Cuts a JSON object of any size into pieces that are parsed one at a time. A streaming parser
// would give up at the first fault; this looks only at brackets, commas and quotes, so damage
// within one piece costs that piece alone.

/** The text of a member of the object or, if that is an array, of one of its items. */
export interface JsonEntry {
  readonly key: string;
  readonly text: string;
}

/** Returns whether the object was closed. */
export async function* jsonEntries(file: Blob): AsyncGenerator<JsonEntry, boolean> {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  const splitter = new Splitter();
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      yield* splitter.take(chunk.value);
    }
  } finally {
    await reader.cancel();
  }
  return splitter.depth === 0;
}

class Splitter {
  depth = 0;
  /** The depth at which a comma ends an entry: 2 within one of the object's arrays. */
  private entryDepth = 1;
  private inString = false;
  private escapedAt = -1;
  private key = '';
  private pending = '';

  *take(chunk: string): Generator<JsonEntry> {
    let from = 0;
    for (const { 0: mark, index } of chunk.matchAll(/["\\{}[\],:\n]/g)) {
      if (index === this.escapedAt || !this.isBoundary(mark, index)) continue;
      const text = (this.pending + chunk.slice(from, index)).trim();
      [this.pending, from] = ['', index + 1];
      if (mark === ':') this.key = text.slice(1, -1);
      else if (text) yield { key: this.key, text };
    }
    this.pending += chunk.slice(from);
    this.escapedAt -= chunk.length;
  }

  private isBoundary(mark: string, index: number): boolean {
    if (mark === '"') this.inString = !this.inString;
    if (this.inString) {
      if (mark === '\\') this.escapedAt = index + 1;
      if (mark !== '\n') return false;
      // No string spans lines, so a quote was lost. Petri writes an entry a line.
      [this.inString, this.depth] = [false, this.entryDepth];
      return true;
    }
    if (mark === '{' || mark === '[') {
      if (mark === '[' && this.depth === 1) this.entryDepth = 2;
      return ++this.depth === this.entryDepth;
    }
    if (mark === '}' || mark === ']') {
      if (this.depth-- > this.entryDepth) return false;
      this.entryDepth = 1;
      return true;
    }
    return mark === ',' ? this.depth === this.entryDepth : mark === ':' && this.depth === 1;
  }
}
