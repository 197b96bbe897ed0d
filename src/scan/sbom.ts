// https://spdx.github.io/spdx-spec/v2.3/package-information/ and https://spdx.github.io/spdx-spec/v3.0.1/
import { readFile, stat } from 'node:fs/promises';
import { z, ZodError } from 'zod';
import { messageOf, Refusal } from '@/domain/errors';
import type { StatedFlaw } from '@/facts/mobile';
import { decodeText } from '@/formats/text';
import { readXml } from '@/formats/xml';
import type { NamedFile } from '@/gather/archive';
import { has, many, text, texts } from './import/fields';
import { readJsonDocument } from './import/json-document';
import { readCycloneDx } from './import/readers/cyclonedx';

const MAX_MEGABYTES = 64;
const MAX_COMPONENTS = 20_000;
const MAX_FIELD_LENGTH = 500;

export interface SbomComponent {
  /** With its group before a slash, if it has one. */
  name: string;
  version?: string;
  purl?: string;
}

export interface Sbom {
  /** The user's name for the file. */
  name: string;
  components: SbomComponent[];
  flaws: StatedFlaw[];
}

type Contents = Omit<Sbom, 'name'>;

function fromCycloneDx(document: unknown): Contents | undefined {
  const reading = readCycloneDx(document);
  if (!reading) return undefined;
  const contents: Contents = { components: [], flaws: [] };
  for (const entry of reading.entries) {
    if ('target' in entry)
      for (const { name, version, detail } of entry.target.observation?.fingerprints ?? [])
        contents.components.push({ name, version, purl: detail });
    if (!('finding' in entry)) continue;
    const { rule: id, risk, place, history } = entry.finding;
    if (place.kind === 'component')
      contents.flaws.push({ library: place.name, id, risk, dismissed: history?.dismissal !== undefined });
  }
  return contents;
}

const spdx2 = z.object({
  documentDescribes: texts,
  relationships: many(z.object({ relationshipType: text, relatedSpdxElement: text })),
  packages: many(
    z.object({
      SPDXID: text,
      name: text,
      versionInfo: text,
      externalRefs: many(z.object({ referenceLocator: text })),
    }),
  ),
});

const spdx3 = many(
  z.object({ type: text, name: text, software_packageVersion: text, software_packageUrl: text }),
);

function fromSpdx(document: unknown): Contents | undefined {
  if (has(document, '@context', '@graph') && JSON.stringify(document['@context']).includes('spdx.org')) {
    const components = spdx3
      .parse(document['@graph'])
      .filter(({ type }) => type === 'software_Package')
      .map((one) => ({
        name: one.name,
        version: one.software_packageVersion,
        purl: one.software_packageUrl,
      }));
    return { components, flaws: [] };
  }
  if (!has(document, 'spdxVersion')) return undefined;
  const { documentDescribes, relationships, packages } = spdx2.parse(document);
  const described = relationships.filter(({ relationshipType }) => relationshipType === 'DESCRIBES');
  const subjects = new Set([...documentDescribes, ...described.map((one) => one.relatedSpdxElement)]);
  // A document that describes one package describes the app. Some tools describe every library instead.
  const components = packages
    .filter(({ SPDXID }) => subjects.size > 1 || !subjects.has(SPDXID))
    .map(({ name, versionInfo, externalRefs }) => ({
      name,
      version: versionInfo,
      purl: externalRefs.find(({ referenceLocator }) => /^\s*pkg:/i.test(referenceLocator))?.referenceLocator,
    }));
  return { components, flaws: [] };
}

/** Go names its own releases like `go1.21rc2`, and its advisories write that as `1.21.0-rc.2`. */
function withoutGoName(version?: string): string | undefined {
  const [, series, patch = '.0', stage, number] =
    /^go(\d+\.\d+)(\.\d+)?(?:(alpha|beta|rc)(\d+))?(?:$|[ -])/.exec(version ?? '') ?? [];
  return series ? `${series}${patch}${stage ? `-${stage}.${number}` : ''}` : version;
}

function tidied({ name, version = '', purl = '' }: SbomComponent): SbomComponent {
  const short = (field: string): string => field.trim().slice(0, MAX_FIELD_LENGTH);
  const url = /^pkg:[a-z][\w.+-]*\/\S+$/i.exec(short(purl))?.[0];
  const stated = /^(NOASSERTION|unknown|unspecified)$/i.test(short(version)) ? '' : short(version);
  const inUrl = /[^/]@([\w.+-]+)(?:[?#]|$)/.exec(url ?? '')?.[1];
  return { name: short(name), version: withoutGoName(stated || inUrl), purl: url };
}

async function readContents(path: string): Promise<Contents> {
  if ((await stat(path)).size > MAX_MEGABYTES * 1024 ** 2)
    throw new Error(`It is over the limit of ${MAX_MEGABYTES} MB.`);
  const bytes = await readFile(path);
  const start = decodeText(bytes.subarray(0, 1024)).trimStart();
  if (start === '') throw new Error('It is empty.');
  // XML in an 8-bit encoding names it in its first line, which `readXml` follows.
  const isUtf16 = bytes.subarray(0, 4).includes(0);
  const document = start.startsWith('<')
    ? await readXml(isUtf16 ? Buffer.from(decodeText(bytes)) : bytes)
    : start.startsWith('{') && readJsonDocument(decodeText(bytes));
  const contents = fromCycloneDx(document) ?? fromSpdx(document);
  if (!contents)
    throw new Error('It is no SBOM that Glacis knows. Give CycloneDX as JSON or XML, or SPDX as JSON.');
  const components = contents.components.map(tidied).filter(({ name }) => name);
  if (components.length === 0) throw new Error('It lists no components.');
  if (Math.max(components.length, contents.flaws.length) > MAX_COMPONENTS)
    throw new Error(`It lists more than ${MAX_COMPONENTS} components or vulnerabilities.`);
  return { ...contents, components };
}

/** Reads a bill of materials, whose format is recognised from its content, or refuses it with the cause. */
export async function readSbom({ name, path }: NamedFile): Promise<Sbom> {
  try {
    return { name, ...(await readContents(path)) };
  } catch (error) {
    const [issue] = error instanceof ZodError ? error.issues : [];
    const cause = issue ? `It is damaged at ${issue.path.join('.')}: ${issue.message}.` : messageOf(error);
    throw new Refusal(`Cannot read the SBOM ${name}. ${cause.charAt(0).toUpperCase()}${cause.slice(1)}`);
  }
}
