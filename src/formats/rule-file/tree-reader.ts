// Reads the text of a `@TREE` section, or of a `.tree` file.

import { FormatError } from '../../core/errors.ts';
import type { RuleTree } from '../../core/rules/rule.ts';
import { quote } from '../lines.ts';
import { parseState, parseStateCount, readSection, type Section } from './sections.ts';
import { outcome, TreeBuilder, type Node } from '../../core/rules/tree-builder.ts';

export function readTree(section: Section): { states: number; tree: RuleTree } {
  const reader = new TreeReader();
  readSection(section, (text) => reader.read(text));
  return reader.finish(section.line);
}

class TreeReader {
  private builder?: TreeBuilder;
  private states?: number;
  private neighbours?: RuleTree['neighbours'];
  private announced?: number;
  private readonly nodes: { readonly node: Node; readonly depth: number }[] = [];

  read(text: string): void {
    const [, key, value = ''] = /^num_(states|neighbou?rs|nodes)\s*=\s*(.*)/i.exec(text) ?? [];
    if (key) this.declare(key.toLowerCase(), value);
    else this.addNode(text);
  }

  /** @param line is blamed for what is wrong with the tree as a whole. */
  finish(line: number): { states: number; tree: RuleTree } {
    const { builder, neighbours, announced, nodes } = this;
    const root = nodes.at(-1);
    if (!builder || !neighbours || !root) throw new FormatError('the tree has no nodes', line);
    if (nodes.length !== announced) {
      throw new FormatError(
        `the tree has ${nodes.length} nodes, where num_nodes says ${announced}`,
        line,
      );
    }
    if (root.depth !== neighbours + 1) {
      throw new FormatError(`the last node of the tree must have depth ${neighbours + 1}`, line);
    }
    return { states: builder.states, tree: builder.finish(root.node) };
  }

  private declare(key: string, value: string): void {
    if (this.nodes.length > 0) throw new FormatError(`"num_${key}=" must come before the nodes`);
    const number = Number.parseInt(value);
    if (key === 'states') this.states = parseStateCount(value);
    else if (key === 'nodes' && number > 0) this.announced = number;
    else if (key === 'nodes') throw new FormatError(`${quote(value)} is not a number of nodes`);
    else if (number === 4 || number === 8) this.neighbours = number;
    else throw new FormatError(`a tree has 4 or 8 neighbours, not ${quote(value)}`);
  }

  private addNode(text: string): void {
    const { states, neighbours } = this;
    if (!states || !neighbours || !this.announced) {
      throw new FormatError('a tree must start with num_states=, num_neighbors= and num_nodes=');
    }
    const [first, ...children] = text.split(/\s+/);
    const depth = Number(first);
    if (!Number.isInteger(depth) || depth < 1 || depth > neighbours + 1) {
      throw new FormatError(`${quote(first!)} is not a depth from 1 to ${neighbours + 1}`);
    }
    if (children.length !== states) {
      throw new FormatError(`a node has ${states} numbers after its depth, not ${children.length}`);
    }
    const node = (this.builder ??= new TreeBuilder(states, neighbours)).node(depth, (state) => {
      const word = children[state]!;
      if (depth === 1) return outcome(parseState(word, states));
      const child = this.nodes[Number(word)];
      if (child?.depth === depth - 1) return child.node;
      throw new FormatError(`${quote(word)} is not an earlier node of depth ${depth - 1}`);
    });
    this.nodes.push({ node, depth });
  }
}
