// Turns a question into verdicts on the versions that were seen, and on each way of not seeing any.
import { VERDICTS, type Judgement, type Question } from '@/domain/affected';
import { Refusal } from '@/domain/errors';
import { productOf } from '@/scan/advisories/products';
import { distributionOf, systemOf, type Seen } from '@/scan/advisories/seen-version';
import { judgeVersion } from '@/scan/advisories/version-verdict';
import { familyOf, isRecognisable, visibilityOf, type Visibility } from '@/scan/advisories/visibility';
import { requirePermission } from '../../access';
import type { Context } from '../../context';
import { matterOfAdvisory, type Fetch } from './advisory-question';
import type { Matter, Source } from './matter';
import { matterOfProduct } from './product-question';
import { seenOf, sightingsOf, softwareSeen, type Sighting } from './software-store';

export interface Judged extends Sighting, Judgement {
  /** Of several on one asset, the lowest speaks for it. */
  rank: number;
}

export interface Inquiry extends Matter {
  /** The ids of its products that scans can see. They are what is sought or, if there are none, all are. */
  recognised: Set<string>;
  /** For a sentence. */
  soughtName: string;
  /** Of the sought products, where scans would see each. */
  visibility: Visibility[];
  judged: Judged[];
}

/** A CDN matters only where nothing behind it was seen. */
export const FRONT_RANK = VERDICTS.length;
const CERTAIN_FIRST = ['AFFECTED', 'NOT_AFFECTED', 'CANNOT_TELL'];

/** A source that is certain comes before one that is not, and one that says "affected" before all. */
function judge(sources: Source[], seen: Seen): Judgement | undefined {
  const family = familyOf(seen.packageId);
  const judgements = sources.flatMap(({ products }) => {
    const { packageId } = products.find((ranges) => familyOf(ranges.packageId) === family) ?? seen;
    return judgeVersion(products, { ...seen, packageId }) ?? [];
  });
  // A doubt about a version that lies in a range is not lifted by another source's silence.
  const placeOf = ({ verdict, range }: Judgement): number =>
    verdict === 'CANNOT_TELL' && range ? 0.5 : CERTAIN_FIRST.indexOf(verdict);
  return judgements.sort((a, b) => placeOf(a) - placeOf(b))[0];
}

function judgeAll(sources: Source[], sightings: Sighting[], name: string): Judged[] {
  // Banners differ from host to host in ways that change nothing.
  const known = new Map<string, Judgement | undefined>();
  return sightings.flatMap((sighting): Judged[] => {
    const seen = seenOf(sighting);
    const key = JSON.stringify([seen.packageId, seen.version, distributionOf(seen), systemOf(seen)]);
    if (!known.has(key)) known.set(key, judge(sources, seen));
    const judgement = known.get(key);
    if (judgement) return [{ ...sighting, ...judgement, rank: VERDICTS.indexOf(judgement.verdict) }];
    const front = productOf(seen.packageId);
    if (front?.seenBy !== 'front') return [];
    return [
      {
        ...sighting,
        verdict: 'CANNOT_TELL',
        reason: `${front.name} answers for it, and may hide ${name} behind it.`,
        rank: FRONT_RANK,
      },
    ];
  });
}

/** `fetch` waits on outside I/O, so it must not be given in a transaction. */
export async function inquire(
  context: Context,
  { id, product, range }: Question,
  fetch?: Fetch,
): Promise<Inquiry> {
  requirePermission(context.access, 'READ');
  if (Boolean(id?.trim()) === Boolean(product?.trim()) || (id?.trim() && range?.trim()))
    throw new Refusal(
      'Give either an id, such as CVE-2021-44228, or a product with a range of its versions.',
    );
  const software = await softwareSeen(context);
  const matter = id?.trim()
    ? await matterOfAdvisory(context, id, software, fetch)
    : matterOfProduct(product ?? '', range ?? '', software);

  const all = matter.sources.flatMap(({ products }) => products);
  const seenFamilies = new Set(software.map(({ packageId }) => familyOf(packageId)));
  const recognised = all.filter(
    ({ packageId }) => isRecognisable(packageId) || seenFamilies.has(familyOf(packageId)),
  );
  const products = recognised.length > 0 ? recognised : all;
  const sought = [...new Set(products.map(({ packageId }) => packageId))];
  const [first = '', ...others] = new Set(products.map(({ name }) => name));
  const soughtName =
    others.length > 1 ? `${first} or the ${others.length} other products` : [first, ...others].join(' or ');
  const visibility = sought.map(visibilityOf);

  const families = new Set(sought.map(familyOf));
  const canBeFronted = visibility.some(({ host }) => host === 'server');
  const relevant = software.filter(({ packageId }) => {
    const { builtOn = '', seenBy } = productOf(packageId) ?? {};
    return families.has(familyOf(packageId)) || families.has(builtOn) || (canBeFronted && seenBy === 'front');
  });
  const sightings = await sightingsOf(
    context,
    relevant.map(({ name }) => name),
  );
  return {
    ...matter,
    recognised: new Set(recognised.map(({ packageId }) => packageId)),
    soughtName,
    visibility,
    judged: judgeAll(matter.sources, sightings, soughtName),
  };
}
