import type { Samples } from '../engines/engine.ts';
import { eachSharedRow } from './cell-ages.ts';
import type { BeadLayer, FrameTiming } from './tinted.ts';

/** In milliseconds. An easing lasts a whole generation, up to this. */
const LONGEST = 240;
/** Quicker generations would have no frame in which to be seen half done. */
const SHORTEST = 50;

/** A generation as it was painted: its cells, and the tone of each. */
interface Painted extends Samples {
  readonly generation: bigint;
  readonly tones: Uint8Array;
  /** When it was first painted. */
  readonly since: number;
}

/** Lets the newborn grow and the dead shrink, when a world moves by single, slow generations. */
export class Easing {
  private present?: Painted;
  private previous?: Painted;

  /** The beads to draw, from the lowest. At rest there is one layer. */
  layersAt(
    { now, frameMs }: FrameTiming,
    samples: Samples,
    tones: Uint8Array,
    generation: bigint,
  ): BeadLayer[] {
    const isNew = generation !== this.present?.generation;
    if (isNew) this.previous = this.present;
    const values = samples.values.slice(0, tones.length);
    const since = isNew ? now : this.present!.since;
    const present = (this.present = { ...samples, values, tones, generation, since });

    const { previous } = this;
    const stepped = previous && (generation - previous.generation) ** 2n === 1n;
    const duration = stepped ? Math.min(since - previous.since, LONGEST) : 0;
    // A frame shows how things will stand when it is seen, so a slow device skips to the end.
    const part = (now + frameMs - since) / duration;
    return previous && duration >= SHORTEST && part < 1
      ? between(previous, present, part)
      : [{ tones, size: 1 }];
  }
}

function between(before: Painted, after: Painted, part: number): BeadLayer[] {
  const steady = after.tones.slice();
  const [born, dying] = [new Uint8Array(steady.length), new Uint8Array(steady.length)];
  eachSharedRow(after, before, (start, startBefore, length) => {
    for (let at = start, was = startBefore; at < start + length; at++, was++) {
      if (before.values[was] && !after.values[at]) dying[at] = before.tones[was]!;
      if (before.values[was] || !after.values[at]) continue;
      born[at] = after.tones[at]!;
      steady[at] = before.tones[was]!;
    }
  });
  // Their areas add up to one, so that the picture as a whole does not throb.
  const angle = (part * Math.PI) / 2;
  return [
    { tones: steady, size: 1 },
    { tones: dying, size: Math.cos(angle) },
    { tones: born, size: Math.sin(angle) },
  ];
}
