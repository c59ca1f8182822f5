// Reads the text of a `@TABLE` section, or of a `.table` file.

import type { State } from '../../core/cells/cell.ts';
import { FormatError } from '../../core/errors.ts';
import { quote } from '../lines.ts';
import { parseState, parseStateCount, readSection, type Section } from './sections.ts';
import { TABLE_SHAPES, type Symmetry, type TableShape } from './table-shapes.ts';

/** A variable, or a state that stands for itself. Where one stands twice, it is the same object. */
export interface Term {
  readonly name: string;
  /** Each once, in the order written. */
  readonly states: readonly State[];
}

export interface Transition {
  readonly centre: Term;
  readonly neighbours: readonly Term[];
  readonly result: Term;
}

interface Declarations {
  readonly states: number;
  readonly shape: TableShape;
  readonly symmetry: Symmetry;
}

export interface Table extends Declarations {
  readonly transitions: readonly Transition[];
}

export function readTable(section: Section): Table {
  const reader = new TableReader();
  readSection(section, (text, line) => reader.read(text, line));
  return { ...reader.declarations(section.line), transitions: reader.transitions };
}

class TableReader {
  readonly transitions: Transition[] = [];
  private readonly variables = new Map<string, Term>();
  private readonly literals = new Map<string, Term>();
  private states?: number;
  private shape?: TableShape;
  private symmetry?: { readonly name: string; readonly line: number };
  private settled?: Declarations;

  read(text: string, line: number): void {
    const [, key, value = ''] =
      /^(n_states|neighbou?rhood|symmetries)\s*:\s*(.*)/i.exec(text) ?? [];
    if (key) return this.declare(key.toLowerCase(), value, line);
    this.settled ??= this.declarations(line);
    if (/^var\s/i.test(text)) this.define(text.slice(4), this.settled);
    else this.transitions.push(this.transition(text, this.settled));
  }

  /** @param line is blamed for one that is missing. */
  declarations(line: number): Declarations {
    const missing = (key: string): never => {
      throw new FormatError(`a table must declare "${key}:" before anything else`, line);
    };
    const states = this.states ?? missing('n_states');
    const shape = this.shape ?? missing('neighborhood');
    const declared = this.symmetry ?? missing('symmetries');
    const symmetry = shape.symmetries.get(declared.name.toLowerCase());
    if (symmetry) return { states, shape, symmetry };
    const known = [...shape.symmetries.keys()].join(', ');
    throw new FormatError(
      `${quote(declared.name)} is not a symmetry of ${shape.name}, which has ${known}`,
      declared.line,
    );
  }

  private declare(key: string, value: string, line: number): void {
    if (key === 'n_states') this.states = parseStateCount(value);
    else if (key === 'symmetries') {
      this.symmetry = { name: value, line };
    } // As in Golly, the last counts.
    else this.shape = shapeNamed(value);
    if (!this.settled) return;
    const { states, shape } = this.settled;
    if (states !== this.states || shape !== this.shape) {
      throw new FormatError(`"${key}:" cannot change after the first variable or transition`);
    }
  }

  private define(text: string, { states }: Declarations): void {
    const [name, ...members] = text.split(/[\s={,}]+/).filter(Boolean);
    if (!name || members.length === 0) throw new FormatError('write a variable as var a={0,1,2}');
    const all = new Set<State>();
    for (const member of new Set(members)) {
      for (const state of this.term(member, states).states) all.add(state);
    }
    this.variables.set(name, { name, states: [...all] });
  }

  private transition(text: string, { states, shape }: Declarations): Transition {
    const count = shape.size + 2;
    const spaced = text.split(/[\s,]+/).filter(Boolean);
    const isPacked = states <= 10 && !text.includes(',') && spaced.length < count;
    const words = isPacked && /^\d/.test(text) ? [...spaced.join('')] : spaced;
    if (words.length < count) {
      throw new FormatError(
        `${quote(text)} is not a transition: in ${shape.name} one has ${count} entries`,
      );
    }
    // As in Golly, what follows the last entry is a remark.
    const terms = words.slice(0, count).map((word) => this.term(word, states));
    const result = terms.pop()!;
    if (result.states.length > 1 && !terms.includes(result)) {
      throw new FormatError(
        `the new state ${quote(result.name)} is a variable that no input binds`,
      );
    }
    return { centre: terms[0]!, neighbours: terms.slice(1), result };
  }

  private term(word: string, states: number): Term {
    const known = this.variables.get(word) ?? this.literals.get(word);
    if (known) return known;
    if (!/^\d/.test(word)) throw new FormatError(`there is no variable ${quote(word)}`);
    // Golly ignores what clings to a number, such as a semicolon.
    const literal = { name: word, states: [parseState(/^\d+/.exec(word)![0], states)] };
    this.literals.set(word, literal);
    return literal;
  }
}

function shapeNamed(name: string): TableShape {
  const key = name.replace(/\s/g, '').toLowerCase();
  const shape = TABLE_SHAPES.find((each) => each.name.toLowerCase() === key);
  if (shape) return shape;
  const known = TABLE_SHAPES.map((each) => each.name).join(', ');
  throw new FormatError(`${quote(name)} is not a neighbourhood that Petri runs: it has ${known}`);
}
