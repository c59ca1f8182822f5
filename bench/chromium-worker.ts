// Runs in Chromium: the same engines and the app's own painter, in a worker.
import { similarity } from '../src/camera/matrix.ts';
import { loadEngines } from '../src/engines/engines.ts';
import { readPattern } from '../src/formats/read.ts';
import { CanvasPainter } from '../src/render/canvas/canvas-painter.ts';
import { LocalWorld } from '../src/world/local-world.ts';
import { timeJob, type Job } from './job.ts';

export interface Zoom {
  /** CSS pixels a cell. */
  readonly scale: number;
  /** While the view moves, and the sharp one when it has stopped. */
  readonly frameMs: number[];
  readonly restingMs: number;
}

export type Task = { job: Job } | { paint: string };

const SCREEN = { width: 390, height: 844, pixelRatio: 3, theme: 'dark' } as const;
const FRAMES_PER_ZOOM = 9;

async function fetchBytes(path: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(`/file?${encodeURIComponent(path)}`);
  return new Uint8Array(await response.arrayBuffer());
}

const enginesFor = loadEngines((file) => fetchBytes(`dist/kernels/${file}`));

/** Pans at every zoom, from the whole pattern down to one cell. */
async function timeFrames(file: string): Promise<{ population: string; zooms: Zoom[] }> {
  const world = new LocalWorld(readPattern(await fetchBytes(file)).pattern, await enginesFor());
  const { x, y, width, height } = world.bounds();
  const origin = { x: x + width / 2n, y: y + height / 2n };
  const painter = new CanvasPainter();
  const population = `${world.status().population}`;
  const zooms: Zoom[] = [];
  for (let scale = SCREEN.width / Number(width); scale < SCREEN.width; scale *= 1.5) {
    const timeFrame = (frame: number, moving: boolean): number => {
      const matrix = similarity(scale, 0, [0, 0], [frame * 11, frame * 7]);
      const began = performance.now();
      painter.paint(world, { ...SCREEN, moving, view: { origin, matrix } }).bitmap.close();
      return performance.now() - began;
    };
    const frameMs = Array.from({ length: FRAMES_PER_ZOOM }, (_, frame) => timeFrame(frame, true));
    zooms.push({ scale, frameMs, restingMs: timeFrame(FRAMES_PER_ZOOM, false) });
  }
  return { population, zooms };
}

async function perform(task: Task): Promise<unknown> {
  if ('paint' in task) return timeFrames(task.paint);
  const pause = (): Promise<void> => new Promise((resume) => setTimeout(resume, 50));
  return timeJob(enginesFor, await fetchBytes(task.job.file), task.job, pause);
}

onmessage = ({ data }: MessageEvent<Task>) => void perform(data).then(postMessage, reportError);
