import { LimitError } from '../core/errors.ts';
import { MAX_COMMENTS } from '../core/limits.ts';
import type { Description } from '../core/pattern.ts';
import { grouped } from '../core/phrases.ts';
import { printable } from '../core/printable.ts';

type Field = 'name' | 'author';

/** Gathers what a file says about its pattern. A second name or author is kept as a comment. */
export class DescriptionBuilder {
  private readonly fields: Partial<Record<Field, string>> = {};
  private readonly comments: string[] = [];

  /** A line of RLE or Macrocell: `#N` name, `#O` author, and any other a comment. */
  addTagged(line: string): void {
    const [, tag, text = ''] = /^#(?:([NOD](?=\s|$)|[Cc](?![a-z]))?) ?(.*)/s.exec(line)!;
    if (tag === 'N') this.set('name', text);
    else if (tag === 'O') this.set('author', text);
    else this.addComment(text);
  }

  /** A comment of the formats without tags, where `Name:` and `Author:` are the custom. */
  addLabelled(comment: string): void {
    const [, label, text = ''] = /^\s*(name|author):(.*)/is.exec(comment) ?? [];
    const field = label?.toLowerCase() as Field | undefined;
    if (field && !this.fields[field]) this.set(field, text);
    else this.addComment(comment);
  }

  build(): Description {
    return { ...this.fields, comments: this.comments.some(Boolean) ? this.comments : [] };
  }

  private set(field: Field, text: string): void {
    if (this.fields[field]) this.addComment(text);
    else if (text.trim()) this.fields[field] = printable(text.trim());
  }

  private addComment(text: string): void {
    if (this.comments.push(printable(text.trimEnd())) > MAX_COMMENTS) {
      const limit = grouped(MAX_COMMENTS);
      throw new LimitError(`there are more than the limit of ${limit} comment lines`);
    }
  }
}

/** What starts each kind of line. */
export type Prefixes = Record<Field | 'comment', string>;

export const TAGS: Prefixes = { name: '#N ', author: '#O ', comment: '#C ' };

/** Whatever the text holds, every line keeps its prefix, so none can pass for cells. */
export function describe({ name, author, comments }: Description, prefixes: Prefixes): string[] {
  const lines = (prefix: string, text: string): string[] =>
    text.split(/\r\n?|\n/).map((line) => (prefix + printable(line)).trimEnd());
  return [
    ...(name ? lines(prefixes.name, name) : []),
    ...(author ? lines(prefixes.author, author) : []),
    ...comments.flatMap((comment) => lines(prefixes.comment, comment)),
  ];
}
