import fc from 'fast-check';

/** A spark runs east along a wire, and leaves ash behind. */
export const FUSE = `@RULE Fuse
A spark eats its wire.
@TABLE
n_states:4
neighborhood:vonNeumann
symmetries:none
var a={0,1,2,3}
var b={a}
var c={a}
var d={a}
1,a,b,c,2,2 # wire catches from the west
2,a,b,c,d,3
@COLORS
1 200 120 40
2 255 40 40 red
@NAMES
1 wire
2 spark
3 <b>ash</b>
`;

/** Another rule of the same name, in which the spark leaves nothing. */
export const CLEAN_FUSE = FUSE.replace('2,a,b,c,d,3', '2,a,b,c,d,0');

export const FUSE_RLE = 'x = 4, y = 1, rule = Fuse\nB3A!\n';

const SQUARE = ['none', 'permute', 'rotate4', 'rotate4reflect', 'reflect_horizontal'];
const SHAPES = [
  ['Moore', 8, [...SQUARE, 'rotate8', 'rotate8reflect']],
  ['vonNeumann', 4, SQUARE],
  ['hexagonal', 6, ['none', 'permute', 'rotate2', 'rotate3', 'rotate6', 'rotate6reflect']],
  ['oneDimensional', 2, ['none', 'permute', 'reflect']],
];

/** Every neighbourhood with every symmetry that it has. */
export const TABLE_KINDS = SHAPES.flatMap(([neighbourhood, size, symmetries]) =>
  symmetries.map((symmetry) => ({ neighbourhood, size, symmetry })),
);

/** The text of a table of 4 states, whose lines overlap, and bind variables in every way. */
export function tablesOf({ neighbourhood, size, symmetry }) {
  const members = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 2 });
  // A `*` becomes a variable that stands only there.
  const term = fc.constantFrom(...'012pqRRqp*********');
  const line = fc
    .tuple(fc.array(term, { minLength: size + 1, maxLength: size + 1 }), fc.nat())
    .map(([inputs, choice]) => {
      const results = [...'0123', ...inputs.filter((input) => input !== '*')];
      const words = inputs.map((input, place) => (input === '*' ? `any${place}` : input));
      return [...words, results[choice % results.length]].join();
    });
  const lines = fc.array(line, { minLength: 6, maxLength: 12 });
  return fc.tuple(members, members, members, lines).map(([p, q, r, transitions]) =>
    [
      '@RULE Random',
      '@TABLE',
      'n_states:4',
      `neighborhood:${neighbourhood}`,
      `symmetries:${symmetry}`,
      `var p={${p}}`,
      `var q={${q}}`,
      `var R={${r}}`,
      ...Array.from({ length: size + 1 }, (_, place) => `var any${place}={0,1,2,3}`),
      Array(size + 2)
        .fill(0)
        .join(),
      ...transitions,
      '',
    ].join('\n'),
  );
}
