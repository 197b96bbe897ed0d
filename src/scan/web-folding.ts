import type { Judgement } from '@/checks/judge';
import { table } from '@/checks/web-pages';
import type { Finding } from '@/domain/finding';
import { areaOf } from '@/domain/place';
import { counted } from '@/domain/wording';

const MAX_PAGES_LISTED = 50;

type PageFinding = Finding & { place: { kind: 'url' } };

/** Equal for one fault on different pages of an origin. A form that is sent to its own page is the same form on each. */
function faultOf({ checkId, place, risk, message }: PageFinding): string {
  const item = place.item === place.url ? '' : place.item;
  const said = message.replace(/ with status \d+/, '');
  return JSON.stringify([checkId, new URL(place.url).origin, item, risk, said]);
}

function spotOf({ checkId, place }: Finding): string {
  return `${checkId} ${areaOf(place)}`;
}

function withFurtherPages(finding: Finding, urls: string[]): Finding {
  if (urls.length === 0) return finding;
  const caption =
    urls.length > MAX_PAGES_LISTED ? `The first ${MAX_PAGES_LISTED} further pages` : 'Further pages';
  return {
    ...finding,
    message: `${finding.message} The same holds for ${counted(urls.length, 'further page')}.`,
    evidence: [
      ...finding.evidence,
      table(
        caption,
        ['URL'],
        urls.slice(0, MAX_PAGES_LISTED).map((url) => [url]),
      ),
    ],
  };
}

/**
 * Makes one finding of a fault that many crawled pages share. It stays at the `entrances`, where a Fast Scan
 * puts it, or else at the page with the shortest URL. The other pages no longer count as examined, since
 * their silence would verify what another scan found there.
 */
export function foldRepeats(
  { findings, coverage }: Judgement,
  checkIds: string[],
  entrances: string[],
): Judgement {
  const isEntrance = ({ place }: Finding): boolean => entrances.includes(areaOf(place));
  const foldable = findings
    .filter((one): one is PageFinding => one.place.kind === 'url' && checkIds.includes(one.checkId))
    .sort(
      (a, b) =>
        Number(isEntrance(b)) - Number(isEntrance(a)) ||
        a.place.url.length - b.place.url.length ||
        a.place.url.localeCompare(b.place.url),
    );
  const firsts = new Map(foldable.toReversed().map((finding) => [faultOf(finding), finding]));
  // A page keeps all of a check's findings or none, because it is verified as a whole.
  const kept = new Set([...firsts.values(), ...foldable.filter(isEntrance)].map(spotOf));
  const folded = foldable.filter((finding) => !kept.has(spotOf(finding)));
  const foldedSpots = new Set(folded.map(spotOf));
  const further = new Map<Finding | undefined, string[]>();
  for (const finding of folded) {
    const first = firsts.get(faultOf(finding));
    if (!further.get(first)?.push(finding.place.url)) further.set(first, [finding.place.url]);
  }
  return {
    findings: findings
      .filter((finding) => !foldedSpots.has(spotOf(finding)))
      .map((finding) => withFurtherPages(finding, further.get(finding) ?? [])),
    coverage: coverage.map((one) => ({
      ...one,
      examined: one.examined.filter((area) => !foldedSpots.has(`${one.checkId} ${area}`)),
    })),
  };
}
