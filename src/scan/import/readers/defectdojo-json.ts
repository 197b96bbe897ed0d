// What GET /api/v2/findings/?related_fields=true&prefetch=endpoints answers.
import { z } from 'zod';
import { MIGRATED_SOURCE } from '@/domain/import';
import { timeOf } from '../dates';
import { has, many, part, required, text, texts } from '../fields';
import { excerpt } from '../proof';
import { riskOfWord } from '../ratings';
import type { Entry, Reader } from '../reading';
import { DOJO_FIELDS, dojoEntries, type DojoFields, type DojoFinding } from './defectdojo';

const named = part({ name: text });
const shared = Object.fromEntries(DOJO_FIELDS.map((field) => [field, text])) as Record<
  keyof DojoFields,
  typeof text
>;

const finding = z.object({
  ...shared,
  title: required,
  endpoints: texts,
  vulnerability_ids: many(z.object({ vulnerability_id: text })),
  notes: many(z.object({ entry: text, date: text, private: text, author: part({ username: text }) })),
  accepted_risks: many(
    z.object({ name: text, decision_details: text, accepted_by: text, expiration_date: text }),
  ),
  request_response: part({ req_resp: many(z.object({ request: text, response: text })) }),
  related_fields: part({ test: part({ test_type: named, engagement: part({ product: named }) }) }),
});

const endpoint = z.object({ protocol: text, host: text, port: text, path: text });

const answer = z.object({
  next: text,
  results: z.array(finding),
  prefetch: part({ endpoints: z.record(z.string(), endpoint).nullish() }),
});

type Answer = z.infer<typeof answer>;

function addressOf({ protocol, host, port, path }: z.infer<typeof endpoint>): string {
  const name = host.includes(':') ? `[${host}]` : host;
  return `${protocol && `${protocol}://`}${name}${port && `:${port}`}/${path.replace(/^\//, '')}`;
}

function findingOf(one: Answer['results'][number], { endpoints }: Answer['prefetch']): DojoFinding {
  const where = `Finding ${one.id}`;
  const { test } = one.related_fields;
  const accepted = one.accepted_risks.at(-1);
  return {
    ...one,
    risk: riskOfWord(one.severity) ?? 'POTENTIALLY',
    product: test.engagement.product.name,
    foundBy: test.test_type.name,
    endpoints: one.endpoints.flatMap((id) => (endpoints?.[id]?.host ? addressOf(endpoints[id]) : [])),
    vulnerabilityIds: one.vulnerability_ids.map((id) => id.vulnerability_id),
    firstSeenTime: timeOf(one.date, where),
    notes: one.notes
      .filter((note) => note.entry && note.private !== 'true')
      .map((note) => ({
        text: note.entry,
        author: note.author.username || undefined,
        time: timeOf(note.date, where),
      })),
    acceptance: accepted && {
      reason: [
        accepted.decision_details || accepted.name,
        accepted.accepted_by && `Accepted by ${accepted.accepted_by}.`,
      ]
        .join(' ')
        .trim(),
      endTime: timeOf(accepted.expiration_date, where),
    },
    evidence: one.request_response.req_resp.flatMap(({ request, response }) => [
      excerpt('Request', request),
      excerpt('Response', response),
    ]),
  };
}

function* entriesOf({ next, results, prefetch }: Answer): Generator<Entry> {
  if (next)
    yield { warning: 'This is one page of a longer list. Import the other pages too, or raise the limit.' };
  for (const one of results) {
    if (one.endpoints.length > 0 && !prefetch.endpoints)
      yield {
        warning:
          'The export lacks the endpoints, so findings are filed under their product. Add prefetch=endpoints, or export CSV.',
      };
    for (const note of one.notes) if (note.private === 'true') yield { skipped: 'private notes' };
    yield* dojoEntries(findingOf(one, prefetch));
  }
}

export const readDojoJson: Reader = (document) => {
  const wrapped = has(document, 'results')
    ? document
    : { results: has(document, 'findings') ? document.findings : document };
  if (!Array.isArray(wrapped.results) || !has(wrapped.results[0], 'title', 'severity')) return undefined;
  if (
    !['false_p', 'risk_accepted', 'is_mitigated'].some((field) =>
      has((wrapped.results as unknown[])[0], field),
    )
  )
    return undefined;
  return { format: 'DefectDojo', source: MIGRATED_SOURCE, entries: entriesOf(answer.parse(wrapped)) };
};
