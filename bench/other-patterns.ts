// More patterns of the same kinds as the workloads, so that no gain is for those alone.
import { compareWithGolly } from './engines.ts';
import { formatCount, ms, Table, times } from './table.ts';
import { nameOf, type Trial } from './workloads.ts';

const LEAST_RATIO = 2;
const MEAN_TARGETS = { tiles: 4, hashlife: 5 };

// prettier-ignore
const TRIALS: readonly Trial[] = [
  { engine: 'tiles', source: 1024, generations: 3000 },
  { engine: 'tiles', source: 1536, rule: 'B368/S245', generations: 1000 },
  { engine: 'tiles', source: 1024, rule: 'B36/S125', generations: 3000 },
  { engine: 'tiles', source: 1024, rule: 'B357/S238', generations: 1000 },
  { engine: 'tiles', source: 'Life/Breeders/LWSS-breeder.rle', generations: 8000 },
  { engine: 'tiles', source: 'Life/Puffers/puffer-train.rle', generations: 30_000 },
  { engine: 'tiles', source: 'Life/Guns/Cordership-gun-p784.rle', generations: 20_000 },
  { engine: 'tiles', source: 'Life/Miscellaneous/twinprimes.rle', generations: 10_000 },
  { engine: 'hashlife', source: 768, generations: 2 ** 14 },
  { engine: 'hashlife', source: 'HashLife/metapixel-parity64.mc.gz', generations: 2 ** 18 },
  { engine: 'hashlife', source: 'HashLife/catacryst.mc', generations: 2 ** 30 },
  { engine: 'hashlife', source: 'HashLife/mosquito5.mc', generations: 2 ** 30 },
  { engine: 'hashlife', source: 'HashLife/unlimited-novelty.mc', generations: 2 ** 20 },
  { engine: 'hashlife', source: 'HashLife/demonoid-c512-hashlife-friendly.mc.gz', generations: 2 ** 20 },
];

export async function benchOtherPatterns(folder: string): Promise<boolean> {
  const table = new Table('Other patterns beside bgolly: best of three, loading excluded');
  const ratios: [engine: string, ratio: number][] = [];
  for (const trial of TRIALS) {
    const { golly, petri } = await compareWithGolly(trial, folder);
    const ratio = golly.ms / petri.ms!;
    ratios.push([trial.engine, ratio]);
    table.add({
      Engine: trial.engine,
      Pattern: nameOf(trial),
      Generations: formatCount(trial.generations),
      'Golly, ms': ms(golly.ms),
      'Petri, ms': ms(petri.ms!),
      Ratio: times(ratio),
      [`At least ${LEAST_RATIO}×`]: ratio >= LEAST_RATIO,
      'Same population': petri.population === golly.population,
    });
  }

  const means = new Table('Their geometric means');
  for (const [engine, target] of Object.entries(MEAN_TARGETS)) {
    const own = ratios.filter(([name]) => name === engine).map(([, ratio]) => ratio);
    const mean = own.reduce((product, ratio) => product * ratio) ** (1 / own.length);
    means.add({ Engine: engine, Mean: times(mean), Target: `${target}×`, Met: mean >= target });
  }
  return table.holds && means.holds;
}
