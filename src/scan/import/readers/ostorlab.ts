// The zip that https://github.com/Ostorlab/oxo exports.
import { z } from 'zod';
import { appAsset, hostAsset, nodeAsset, type AssetRef } from '@/domain/asset';
import { Refusal } from '@/domain/errors';
import { MAX_IMPORT } from '@/domain/import';
import { decodeText } from '@/formats/text';
import { ARCHIVE_LIMITS, openArchive, type NamedFile } from '@/gather/archive';
import { many, part, required, text, textOf, texts } from '../fields';
import { readJsonDocument } from '../json-document';
import { excerpt } from '../proof';
import { linksIn, oneLine } from '../prose';
import { riskOfWord, vectorOf } from '../ratings';
import { UNFINISHED, WHOLE_ASSET, type Entry, type Reading } from '../reading';
import { atAddress, wholeAsset } from '../targets';

const scan = z.object({ status: many(z.object({ key: text, value: text })) });
const asset = z.object({
  type: text,
  package_name: text,
  bundle_id: text,
  path: text,
  urls: texts,
  networks: texts,
});

const vulnerability = z.object({
  technical_detail: text,
  risk_rating: text,
  cvss_v3_vector: text,
  detail: part({
    title: required,
    risk_rating: text,
    short_description: text,
    description: text,
    recommendation: text,
    references: z.unknown().optional(),
  }),
});

function networkAsset(network: string): AssetRef {
  return /^[^/]+$|^[^:]+\/32$|\/128$/.test(network)
    ? hostAsset(network.replace(/\/.*/, ''))
    : nodeAsset('network', network);
}

function assetsOf({
  type,
  package_name,
  bundle_id,
  path,
  urls,
  networks,
}: z.infer<typeof asset>): AssetRef[] {
  const id = package_name || bundle_id;
  if (id) return [appAsset(/ios/i.test(type) ? 'ios' : 'android', id)];
  if (path) return [nodeAsset('file', path)];
  return [...urls.flatMap((url) => atAddress(url).asset ?? []), ...networks.map(networkAsset)];
}

/** The export does not say which asset a finding is on. Among several, it is the one that its text names. */
function assetFinder(assets: AssetRef[]): (detail: string) => AssetRef | undefined {
  const byKey = new Map(assets.map((one) => [one.key.toLowerCase(), one]));
  if (byKey.size === 1) return () => assets[0];
  return (detail) =>
    byKey.get(
      detail
        .toLowerCase()
        .match(/[\w-]+(\.[\w-]+)*/g)
        ?.find((word) => byKey.has(word)) ?? '',
    );
}

function* entriesOf(
  assets: AssetRef[],
  found: z.infer<typeof vulnerability>[],
  finished: boolean,
): Generator<Entry> {
  if (!finished) yield UNFINISHED;
  const within = finished ? WHOLE_ASSET : [];
  for (const one of assets) yield { target: { asset: one, within } };
  const assetOf = assetFinder(assets);
  for (const { detail, technical_detail: technical, risk_rating: rating, cvss_v3_vector: vector } of found) {
    const owner = assetOf(technical);
    if (!owner) yield { target: { within } };
    yield {
      finding: {
        asset: owner,
        rule: detail.title,
        title: detail.title,
        risk: riskOfWord(rating || detail.risk_rating) ?? 'POTENTIALLY',
        place: wholeAsset(),
        occurrence: technical,
        cvss: vectorOf(vector),
        message: oneLine(technical, 300) || detail.short_description,
        description: detail.description || detail.short_description,
        recommendation: detail.recommendation,
        references: linksIn(textOf(JSON.stringify(detail.references))),
        evidence: [excerpt('Technical detail', technical)],
      },
    };
  }
}

export async function readOstorlab(file: NamedFile): Promise<Reading | undefined> {
  const archive = await openArchive(file, { ...ARCHIVE_LIMITS, entryBytes: MAX_IMPORT.bytes });
  try {
    const folder = archive.entries
      .find(({ path }) => /^([^/]+\/)?scan\.json$/.test(path))
      ?.path.replace(/scan\.json$/, '');
    if (folder === undefined) {
      if (archive.has('xl/workbook.xml')) return undefined;
      throw new Refusal(
        'The zip is neither an Ostorlab scan nor a workbook. Unpack it, and import the report inside.',
      );
    }
    const { status } = scan.parse(readJsonDocument(decodeText(await archive.read(`${folder}scan.json`))));
    const found = z
      .array(vulnerability)
      .parse(readJsonDocument(decodeText(await archive.read(`${folder}vulnerability.json`))));
    const listed = archive.has(`${folder}asset.json`)
      ? (await archive.read(`${folder}asset.json`)).toString()
      : '';
    // Several assets are written one after another, with nothing between them.
    const assets = z.array(asset).parse(readJsonDocument(`[${listed.replace(/\}\s*\{/g, '},{')}]`));
    const progress = status.findLast(({ key }) => key === 'progress')?.value.toLowerCase() ?? 'done';
    return {
      format: 'Ostorlab',
      source: 'ostorlab',
      entries: entriesOf(assets.flatMap(assetsOf), found, progress === 'done'),
    };
  } finally {
    archive.close();
  }
}
