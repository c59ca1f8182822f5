/** A slot has a square's number, or else 0, and then what it is known by. */
const KEY_LENGTH = 5;
const SLOT_LENGTH = 1 + KEY_LENGTH;
const FIRST_SLOTS = 2 ** 8;

/** A level, and four 32-bit integers: its quarters' numbers, or its cells. */
export type SquareKey = readonly [number, number, number, number, number];

/**
 * Numbers different squares, from 1. A `Map` with a string for each would take several
 * times the memory, and leave as much again for the collector.
 */
export class SquareNumbers {
  count = 0;
  /** Open-addressed, and at most half full. */
  private slots = new Int32Array(SLOT_LENGTH * FIRST_SLOTS);
  private known = 0;

  /** @param mostKnown past this it forgets them all, and a square that comes again is taken for new. */
  constructor(private readonly mostKnown = Infinity) {}

  /** A new square gets the next number, which is then `count`. */
  of(key: SquareKey): number {
    if (2 * this.known * SLOT_LENGTH >= this.slots.length) this.makeRoom();
    const at = this.slotFor(key);
    if (!this.slots[at]) {
      this.slots[at] = ++this.count;
      this.slots.set(key, at + 1);
      this.known++;
    }
    return this.slots[at]!;
  }

  private slotFor(key: ArrayLike<number>): number {
    const { slots } = this;
    let hash = 0;
    for (let part = 0; part < KEY_LENGTH; part++) {
      hash = Math.imul(hash ^ key[part]!, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    let at = (hash & (slots.length / SLOT_LENGTH - 1)) * SLOT_LENGTH;
    while (slots[at] && !this.holds(at, key)) at = (at + SLOT_LENGTH) % slots.length;
    return at;
  }

  private holds(at: number, key: ArrayLike<number>): boolean {
    for (let part = 0; part < KEY_LENGTH; part++) {
      if (this.slots[at + 1 + part] !== key[part]) return false;
    }
    return true;
  }

  private makeRoom(): void {
    const old = this.slots;
    if (this.known >= this.mostKnown) {
      this.known = 0;
      return void old.fill(0);
    }
    this.slots = new Int32Array(2 * old.length);
    for (let at = 0; at < old.length; at += SLOT_LENGTH) {
      const slot = old.subarray(at, at + SLOT_LENGTH);
      if (slot[0]) this.slots.set(slot, this.slotFor(slot.subarray(1)));
    }
  }
}
