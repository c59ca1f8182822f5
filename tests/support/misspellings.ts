import fc from 'fast-check';

/** The same text with stray spaces and, unless that matters, letters in either case. */
export const respellingsOf = (text, recase = true) =>
  fc
    .array(fc.nat(7), { minLength: text.length, maxLength: text.length })
    .map((ways) =>
      [...text]
        .map(
          (each, at) =>
            (recase && ways[at] % 2 ? each.toLowerCase() : each) + (ways[at] ? '' : ' '),
        )
        .join(''),
    );

/** The text with a few characters dropped, added or replaced. */
export const mutationsOf = (text, characters) =>
  fc
    .array(
      fc.tuple(fc.nat(text.length), fc.nat(2), fc.constantFrom('', '99999999999', ...characters)),
      {
        minLength: 1,
        maxLength: 3,
      },
    )
    .map((splices) =>
      splices.reduce(
        (damaged, [at, removed, added]) =>
          damaged.slice(0, at) + added + damaged.slice(at + removed),
        text,
      ),
    );
