// Discover runs several of these: some search, and one serves the field guide.

import { AnalysisContext } from '../../analysis/context.ts';
import { PetriError } from '../../core/errors.ts';
import { sameRule } from '../../core/rules/rule-source.ts';
import { latticeOf } from '../../core/geometry/lattice.ts';
import type { LifeLikeRule } from '../../core/rules/rule.ts';
import { serveRequests, type Handlers } from '../../rpc/serve.ts';
import type { SoupId } from '../../search/field-guide.ts';
import { filmSoup } from '../../search/soup-film.ts';
import { SoupSearch } from '../../search/soup-search.ts';
import { soupPattern, type SoupSource } from '../../search/soups.ts';
import { specimenInSoup, specimenOfCode, type Specimen } from '../../search/specimen.ts';
import {
  addHaul,
  deleteGuide,
  listGuides,
  listHauls,
  reserveSoups,
} from '../../storage/guide-store.ts';
import { browserEngines, browserKernels } from '../kernels.ts';
import { runPreview } from '../preview-engine.ts';
import { causeOf } from '../problems.ts';
import type { SearchRequests } from './protocol.ts';

const enginesFor = browserEngines();
const kernels = browserKernels();
let latest: SoupSearch | undefined;
let filming: AnalysisContext | undefined;

/** The last is kept, as it remembers the objects that it has met. */
async function searchOf(source: SoupSource): Promise<SoupSearch> {
  const { rule, seed, symmetry } = latest?.source ?? {};
  const isSame =
    rule && sameRule(rule, source.rule) && seed === source.seed && symmetry === source.symmetry;
  if (!isSame) latest = await SoupSearch.open(source, enginesFor, kernels);
  return latest!;
}

async function specimen(rule: LifeLikeRule, apgcode: string, sample?: SoupId): Promise<Specimen> {
  const spelled = specimenOfCode(apgcode, rule);
  if (spelled) return spelled;
  if (!sample) throw new PetriError(`${apgcode} does not say which cells it has`);
  const search = await searchOf({ ...sample, rule });
  return specimenInSoup(apgcode, search, sample.soup, await enginesFor());
}

const handlers: Handlers<SearchRequests> = {
  search: async (source, range, options) => (await searchOf(source)).search(range, options),
  locate: async (rule, apgcode, sample) =>
    (await searchOf({ ...sample, rule })).locate(sample.soup, apgcode),
  specimen,
  async picture(...which) {
    const { pattern, claims } = await specimen(...which);
    return runPreview(await enginesFor(), pattern, claims);
  },
  async film(rule, id) {
    const createEngine = await enginesFor();
    filming ??= new AnalysisContext((pattern) => createEngine(pattern, { engine: 'tiles' }));
    return filmSoup(filming.load(soupPattern({ ...id, rule }, id.soup)), latticeOf(rule));
  },
  reserveSoups,
  addHaul,
  listHauls,
  listGuides,
  deleteGuide,
};

serveRequests<SearchRequests>(self, handlers, { causeOf });
