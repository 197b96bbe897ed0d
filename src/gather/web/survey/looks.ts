import type { Evidence } from '@/domain/evidence';
import { areaOf } from '@/domain/place';
import { Incomplete } from '@/facts/query';
import { maskSecrets } from '@/facts/secrets';
import { SIGHTING_KINDS, siteSightings, type Sighting, type SightingKind } from '@/facts/site-sightings';
import type { Subject } from '@/facts/subject';
import { maskUrl } from '@/facts/web-masking';
import type { SiteReply } from '../site';

const MAX_PROOF_LENGTH = 400;

export type Seen = Omit<Sighting, 'url' | 'evidence'> & {
  /** A function, since most of what every page shows is reported only once. */
  evidence(): Evidence[];
  /** What several pages show is reported at the first of them. Without a key, each is reported. */
  key?: string;
};

/** One URL, examined for one kind of thing. */
export interface Look {
  kind: SightingKind;
  /** Absent where a gap lies at no one URL. */
  url?: string;
  seen: Seen[];
  /** Why it was not examined in full. */
  gap?: string;
}

export function gaps(kinds: readonly SightingKind[], gap: string | undefined, url?: string): Look[] {
  return gap === undefined ? [] : kinds.map((kind) => ({ kind, url, seen: [], gap }));
}

/** The exchange with only `proof` for a body, since the rest may hold secrets of any shape. */
export function exchangeWith(reply: SiteReply, proof?: string, ...highlight: string[]): Evidence {
  const { response, request } = reply.evidence();
  const body =
    proof &&
    maskSecrets(proof)
      .slice(0, MAX_PROOF_LENGTH)
      .replace(/[^\n\t -~]/g, '.');
  return {
    kind: 'http',
    request,
    response: { status: response.status, headers: response.headers, ...(body && { body }) },
    ...(highlight.length > 0 && { highlight }),
  };
}

function subjectsOfKind(kind: SightingKind, looks: Look[]): Subject[] {
  const sightings: Sighting[] = [];
  const reportedAt = new Map<string, string>();
  const [examined, missed] = [new Set<string>(), new Set<string>()];
  // Shortest first, so that what the whole site shows stays at its front page from scan to scan.
  const located = looks
    .flatMap(({ url, ...look }) => (url ? [{ ...look, url: maskUrl(url) }] : []))
    .sort((a, b) => a.url.length - b.url.length || (a.url < b.url ? -1 : 1));
  for (const { url, seen, gap } of located) {
    const area = areaOf({ kind: 'url', url });
    (gap === undefined ? examined : missed).add(area);
    for (const { key, evidence, ...one } of seen) {
      const first = key === undefined ? undefined : reportedAt.get(key);
      if (first === undefined) sightings.push({ ...one, url, evidence: evidence() });
      // It is still here, so an earlier finding at this page must not be verified.
      else if (first !== area) missed.add(area);
      if (key !== undefined && first === undefined) reportedAt.set(key, area);
    }
  }
  const gap = looks.find((look) => look.gap !== undefined)?.gap;
  const subject = (areas: string[], reply: unknown): Subject => ({
    areas,
    answerers: [{ name: siteSightings(kind).name, reply: async () => reply }],
  });
  return [
    subject(
      [...examined].filter((area) => !missed.has(area)),
      sightings,
    ),
    ...(gap === undefined ? [] : [subject([], new Incomplete([], gap))]),
  ];
}

export function subjectsOf(looks: Look[]): Subject[] {
  return SIGHTING_KINDS.flatMap((kind) =>
    subjectsOfKind(
      kind,
      looks.filter((look) => look.kind === kind),
    ),
  );
}
