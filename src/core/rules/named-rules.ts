interface NamedRule {
  readonly name: string;
  readonly notation: string;
}

export const NAMED_RULES: readonly NamedRule[] = [
  { name: 'Life', notation: 'B3/S23' },
  { name: 'HighLife', notation: 'B36/S23' },
  { name: 'Day & Night', notation: 'B3678/S34678' },
  { name: 'Seeds', notation: 'B2/S' },
  { name: 'Life without Death', notation: 'B3/S012345678' },
  { name: 'Maze', notation: 'B3/S12345' },
  { name: '2x2', notation: 'B36/S125' },
  { name: 'Morley', notation: 'B368/S245' },
  { name: 'Replicator', notation: 'B1357/S1357' },
  { name: 'Diamoeba', notation: 'B35678/S5678' },
  { name: 'tlife', notation: 'B3/S2-i34q' },
  { name: "Brian's Brain", notation: '/2/3' },
  { name: 'Star Wars', notation: '345/2/4' },
  { name: "Bosco's Rule", notation: 'R5,C0,M1,S34..58,B34..45,NM' },
  { name: 'Bugsmovie', notation: 'R10,C0,M1,S123..212,B123..170,NM' },
  { name: 'Factorio', notation: 'R3,C0,S2,B3,N+' },
];

const ALIASES: Record<string, string> = {
  bosco: 'boscosrule',
  bugs: 'boscosrule',
  conway: 'life',
  conwayslife: 'life',
  conwaysgameoflife: 'life',
};

function keyOf(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('&', 'and')
    .replaceAll('×', 'x')
    .replace(/[^a-z0-9]/g, '');
}

/** Ignores case, spaces and punctuation. */
export function ruleNamed(name: string): NamedRule | undefined {
  const key = Object.hasOwn(ALIASES, keyOf(name)) ? ALIASES[keyOf(name)] : keyOf(name);
  return NAMED_RULES.find((rule) => keyOf(rule.name) === key);
}

/** The well-known name of a rule, given its `notation`. */
export function nameOfRule(notation: string): string | undefined {
  return NAMED_RULES.find((rule) => rule.notation === notation)?.name;
}
