// Puts a circuit into a built kernel, in the place of each call to its imported `rule` function.
// So one source serves every rule, and each runs as if the kernel had been written for it.
//
// A WebAssembly module is a header and then sections. The code section lists function bodies,
// each its local variables and then its instructions; all sizes and indexes are LEB128 numbers.

import { concat, type Bytes } from '../../core/bytes.ts';
import { leb, Reader, sized } from './binary.ts';
import { INPUTS } from './inputs.ts';
import type { Circuit, Operation, Wire } from './synthesise.ts';

const HEADER_BYTES = 8;
const [TYPE_SECTION, FUNCTION_SECTION, CODE_SECTION] = [1, 3, 10];
const [LOCAL_GET, LOCAL_SET] = [0x20, 0x21];

/** `i64.const RULE_MARKER` and the opcode of `call`, which a one-byte function index follows. */
const RULE_CALL = [0x42, 0xec, 0xea, 0xc9, 0xca, 0xa6, 0x8e, 0xdd, 0xb2, 0xd0, 0x00, 0x10];

/** How to compute on the words of a build. */
interface InstructionSet extends Record<Operation, readonly number[]> {
  readonly type: number;
  constant(isSet: boolean): number[];
}

const SIMD: InstructionSet = {
  type: 0x7b,
  constant: (isSet) => [0xfd, 0x0c, ...Array<number>(16).fill(isSet ? 0xff : 0)],
  and: [0xfd, 0x4e],
  andNot: [0xfd, 0x4f],
  or: [0xfd, 0x50],
  xor: [0xfd, 0x51],
};

const SCALAR: InstructionSet = {
  type: 0x7e,
  constant: (isSet) => [0x42, isSet ? 0x7f : 0],
  and: [0x83],
  andNot: [0x42, 0x7f, 0x85, 0x83],
  or: [0x84],
  xor: [0x85],
};

export function splice(
  kernel: Uint8Array,
  circuit: Circuit,
  simd: boolean,
): Uint8Array<ArrayBuffer> {
  const sections = new Reader(kernel.subarray(HEADER_BYTES));
  const parts: Bytes[] = [kernel.subarray(0, HEADER_BYTES)];
  let typeArities: number[] = [];
  let arities: number[] = [];
  while (!sections.atEnd()) {
    const id = sections.number();
    let content = sections.sized();
    const reader = new Reader(content);
    if (id === TYPE_SECTION) typeArities = reader.list(() => readArity(reader));
    if (id === FUNCTION_SECTION) arities = reader.list(() => typeArities[reader.number()]!);
    if (id === CODE_SECTION) {
      const bodies = reader
        .list(() => reader.sized())
        .map((body, index) => spliceBody(body, arities[index]!, circuit, simd ? SIMD : SCALAR));
      content = concat([leb(bodies.length), ...bodies.flatMap(sized)]);
    }
    parts.push([id], ...sized(content));
  }
  return concat(parts);
}

function readArity(reader: Reader): number {
  reader.number();
  const parameters = reader.sized();
  reader.sized();
  return parameters.length;
}

function spliceBody(body: Uint8Array, arity: number, circuit: Circuit, set: InstructionSet): Bytes {
  const reader = new Reader(body);
  const locals = reader.list(() => ({ count: reader.number(), type: reader.number() }));
  const pieces = splitAtRuleCalls(reader.rest());
  if (pieces.length === 1) return body;

  const firstFree = locals.reduce((sum, { count }) => sum + count, arity);
  const gates = assemble(circuit, firstFree, set);
  locals.push({ count: Object.keys(INPUTS).length + circuit.wires.length, type: set.type });
  return concat([
    leb(locals.length),
    ...locals.map(({ count, type }) => [...leb(count), type]),
    ...pieces.flatMap((piece, index) => (index ? [gates, piece] : [piece])),
  ]);
}

function splitAtRuleCalls(code: Uint8Array): Uint8Array[] {
  for (let at = code.indexOf(RULE_CALL[1]!); at > 0; at = code.indexOf(RULE_CALL[1]!, at + 1)) {
    if (RULE_CALL.every((byte, index) => code[at - 1 + index] === byte)) {
      return [code.subarray(0, at - 1), ...splitAtRuleCalls(code.subarray(at + RULE_CALL.length))];
    }
  }
  return [code];
}

/** Takes the call's arguments off the stack, and leaves the circuit's output there. */
function assemble({ wires, output }: Circuit, firstLocal: number, set: InstructionSet): number[] {
  const inputs = Object.keys(INPUTS);
  const local = (index: number): number[] => leb(firstLocal + index);
  const localOf = (wire: Wire): number[] =>
    local(wire.kind === 'input' ? inputs.indexOf(wire.input) : inputs.length + wires.indexOf(wire));
  const get = (wire: Wire): number[] =>
    wire.kind === 'constant' ? set.constant(wire.table !== 0n) : [LOCAL_GET, ...localOf(wire)];

  return [
    ...inputs.flatMap((_, index) => [LOCAL_SET, ...local(inputs.length - 1 - index)]),
    ...wires.flatMap((wire) =>
      'a' in wire
        ? [get(wire.a), get(wire.b), set[wire.kind], LOCAL_SET, localOf(wire)].flat()
        : [],
    ),
    ...get(output),
  ];
}
