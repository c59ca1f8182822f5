// The package has no types of its own. This is as much of it as Petri uses.
declare module 'gifenc' {
  interface FrameOptions {
    /** The first frame's palette serves all that have none. */
    palette?: readonly (readonly number[])[];
    /** In milliseconds. */
    delay?: number;
    transparent?: boolean;
    transparentIndex?: number;
    dispose?: number;
  }

  export function GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
    bytesView(): Uint8Array;
  };
}
