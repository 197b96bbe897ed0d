import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { distinctFlaws, type FindFlaws } from '@/domain/advisory-feed';
import { messageOf, Refusal } from '@/domain/errors';
import { affectedSpan, type Affected } from './affected';
import { entriesOf } from './feed-lines';
import { orderOf } from './version-order';

/** Reads packed feeds for some packages. Without its feeds a scan would pass flaws off as fixed, so it fails. */
export async function openFeeds(files: string[], packageIds: string[]): Promise<FindFlaws> {
  const known = new Map<string, Affected[]>();
  try {
    for (const file of files)
      for (const [id, more] of entriesOf<Affected[]>(gunzipSync(await readFile(file)), packageIds))
        known.set(id, [...(known.get(id) ?? []), ...more]);
  } catch (error) {
    throw new Refusal(`The server's copy of an advisory feed cannot be read: ${messageOf(error)}.`);
  }
  return (packageId, version) =>
    distinctFlaws(
      (known.get(packageId) ?? []).flatMap(({ timelines, versions, ...flaw }) => {
        const range = affectedSpan({ timelines, versions }, version, orderOf(packageId));
        return range ? [{ ...flaw, range }] : [];
      }),
    );
}
