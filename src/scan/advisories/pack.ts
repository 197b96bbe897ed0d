// The keys of a packed OSV feed are packages' ids, and its values their advisories.
import { Refusal } from '@/domain/errors';
import type { NamedFile } from '@/gather/archive';
import { has } from '../import/fields';
import type { Affected } from './affected';
import { documentsOf, jsonOf, named, type Document } from './documents';
import { packLines, type PackedFeed } from './feed-lines';
import { readOsvRecord, type Advisory } from './osv';

const MAX_REASONS = 12;

/** One record, a list or lines of them, or a reply of OSV's API. Undefined for a zip's other JSON, such as a schema. */
function advisoriesIn(document: Document): Advisory[] | undefined {
  const { name, isZipped } = document;
  const value = jsonOf(document);
  const records = [has(value, 'vulns') ? value.vulns : value].flat();
  if (records.length > 0 && !records.some((record) => has(record, 'modified') || has(record, 'affected'))) {
    if (isZipped) return undefined;
    throw new Refusal(`${name} holds no OSV record. Each has an "id" and a "modified" time.`);
  }
  return records.map((record, index) =>
    named(records.length > 1 ? `Record ${index + 1} of ${name}` : name, () => readOsvRecord(record)),
  );
}

/** Any file or record that cannot be read refuses the whole. Of records with one id, the latest counts. */
export async function packFeed(files: NamedFile[]): Promise<PackedFeed> {
  const latest = new Map<string, Advisory>();
  const skips = new Map<string, number>();
  function skip(reason: string): void {
    const said = skips.has(reason) || skips.size < MAX_REASONS ? reason : 'for other reasons';
    skips.set(said, (skips.get(said) ?? 0) + 1);
  }
  for (const file of files) {
    for await (const document of documentsOf(file)) {
      const advisories = advisoriesIn(document);
      if (!advisories) skip('not in the OSV format');
      for (const advisory of advisories ?? [])
        if (advisory.modified >= (latest.get(advisory.id)?.modified ?? -Infinity))
          latest.set(advisory.id, advisory);
    }
  }

  const byPackage = new Map<string, Affected[]>();
  let [advisories, newest] = [0, 0];
  for (const { modified, packages, skipped } of latest.values()) {
    newest = Math.max(newest, modified);
    if (skipped) skip(skipped);
    else advisories++;
    for (const [id, affected] of packages) {
      if (!byPackage.has(id)) byPackage.set(id, []);
      byPackage.get(id)?.push(affected);
    }
  }
  const skipped = Array.from(skips, ([reason, count]) => ({ reason, count }));
  if (advisories === 0) {
    const reasons = skipped.map(({ reason, count }) => `${count} ${reason}`).join('; ');
    throw new Refusal(`The files hold no advisory that scans can use${reasons && ` (${reasons})`}.`);
  }

  const ecosystems = [...new Set(Array.from(byPackage.keys(), (id) => id.slice(0, id.indexOf('/'))))].sort();
  // A record dated in the future would have every later feed refused as older.
  const newestTime = new Date(Math.min(newest, Date.now())).toISOString();
  return {
    packed: await packLines(byPackage),
    summary: { advisories, packages: byPackage.size, ecosystems, skipped, newestTime },
  };
}
