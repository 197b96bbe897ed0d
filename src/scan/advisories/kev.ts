// https://github.com/cisagov/kev-data/blob/main/known_exploited_vulnerabilities_schema.json
import { z } from 'zod';
import { isCveId } from '@/domain/affected';
import { Refusal } from '@/domain/errors';
import type { Exploitation } from '@/domain/threat';
import type { NamedFile } from '@/gather/archive';
import { readJsonDocument } from '../import/json-document';
import { releaseTimeOf, textOfFeed } from './feed-file';
import { packLines, type PackedFeed } from './feed-lines';

const prose = (maxLength: number): z.ZodType<string> =>
  z
    .string()
    .nullish()
    .transform((text) =>
      (text ?? '')
        .slice(0, maxLength)
        .replace(/[\s\p{Cc}\p{Surrogate}]+/gu, ' ')
        .trim(),
    );

const Entry = z.object({
  cveID: z.string().trim().toUpperCase().refine(isCveId, 'Write the id like CVE-2021-44228'),
  vendorProject: prose(200),
  product: prose(200),
  vulnerabilityName: prose(300),
  shortDescription: prose(2000),
  requiredAction: prose(2000),
  dateAdded: z.string().trim().pipe(z.iso.date('Write the day like 2024-01-31')),
  knownRansomwareCampaignUse: prose(20),
});

const Catalogue = z.object({
  dateReleased: z.string(),
  count: z.coerce.number(),
  vulnerabilities: z.array(Entry),
});

function catalogueIn(name: string, text: string): z.output<typeof Catalogue> {
  if (/^\s*"?cveID/.test(text))
    throw new Refusal(`${name} is the CSV form, which has no date or count to check. Use the JSON form.`);
  const { data, error } = Catalogue.safeParse(readJsonDocument(text));
  if (data) return data;
  const { path = [], message = '' } = error.issues[0] ?? {};
  const [, index, ...field] = path;
  throw new Refusal(
    typeof index === 'number'
      ? `Entry ${index + 1} of ${name}: ${[...field, message].join(': ')}.`
      : `${name} is not the KEV catalogue, which has "dateReleased", "count" and "vulnerabilities".`,
  );
}

/** Its keys are CVE ids, and its values `Exploitation`. */
export async function packKev(files: NamedFile[]): Promise<PackedFeed> {
  const { name, text } = await textOfFeed(files);
  const { dateReleased, count, vulnerabilities } = catalogueIn(name, text);
  if (vulnerabilities.length === 0) throw new Refusal(`${name} holds no entry.`);
  if (vulnerabilities.length !== count)
    throw new Refusal(`${name} says that it has ${count} entries, and has ${vulnerabilities.length}.`);
  const entries = new Map(
    vulnerabilities.map((entry): [string, Exploitation] => [
      entry.cveID,
      {
        vendor: entry.vendorProject,
        product: entry.product,
        title: entry.vulnerabilityName,
        description: entry.shortDescription,
        action: entry.requiredAction,
        addedDay: entry.dateAdded,
        byRansomware: entry.knownRansomwareCampaignUse.toLowerCase() === 'known',
      },
    ]),
  );
  const newestTime = releaseTimeOf(name, dateReleased);
  return {
    packed: await packLines(entries),
    summary: { advisories: entries.size, packages: 0, ecosystems: [], skipped: [], newestTime },
  };
}
