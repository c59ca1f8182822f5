import { LIFE } from '../core/rules/life.ts';
import type { LifeLikeRule } from '../core/rules/rule.ts';

/** Life's natural objects that have well-known names, by apgcode, about the commonest first. */
const IN_LIFE = new Map(
  Object.entries({
    xs4_33: 'Block',
    xp2_7: 'Blinker',
    xs6_696: 'Beehive',
    xq4_153: 'Glider',
    xs7_2596: 'Loaf',
    xs5_253: 'Boat',
    xs6_356: 'Ship',
    xs4_252: 'Tub',
    xs8_6996: 'Pond',
    xs7_25ac: 'Long boat',
    xp2_7e: 'Toad',
    xs12_g8o653z11: 'Ship-tie',
    xp2_318c: 'Beacon',
    xs6_25a4: 'Barge',
    xs14_g88m952z121: 'Half-bakery',
    xs8_69ic: 'Mango',
    xs7_178c: 'Eater',
    xq4_6frc: 'Lightweight spaceship',
    xs6_39c: 'Aircraft carrier',
    xs8_25ak8: 'Long barge',
    xp3_co9nas0san9oczgoldlo0oldlogz1047210127401: 'Pulsar',
    xs14_69bqic: 'Paperclip',
    xq4_27dee6: 'Middleweight spaceship',
    xs8_35ac: 'Long ship',
    xs8_3pm: 'Shillelagh',
    xs6_bd: 'Snake',
    xs9_31ego: 'Integral sign',
    xs9_4aar: 'Hat',
    xq4_27deee6: 'Heavyweight spaceship',
    xp15_4r4z4r4: 'Pentadecathlon',
    xp2_2a54: 'Clock',
    xp2_31ago: 'Bipole',
    xp2_rhewehr: 'Spark coil',
    xp8_gk2gb3z11: 'Figure eight',
    xp4_37bkic: 'Mold',
    xp30_w33z8kqrqk8zzzx33: 'Queen bee shuttle',
  }),
);

/** The objects that a rule's field guide waits for, each with its name. */
export function wellKnownIn(notation: string): ReadonlyMap<string, string> {
  return notation === LIFE.notation ? IN_LIFE : new Map();
}

/** A block or a glider is called that in any rule that has it. */
export function familiarName(apgcode: string, { neighbourhood }: LifeLikeRule): string | undefined {
  return neighbourhood === 'moore' ? IN_LIFE.get(apgcode) : undefined;
}
