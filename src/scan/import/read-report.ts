import { readFile, stat } from 'node:fs/promises';
import { ZodError } from 'zod';
import { messageOf, Refusal } from '@/domain/errors';
import { MAX_IMPORT, REPORT_FORMATS } from '@/domain/import';
import { TableError } from '@/formats/table-limits';
import { decodeText } from '@/formats/text';
import { readXml } from '@/formats/xml';
import type { NamedFile } from '@/gather/archive';
import { assemble, type ImportedReport } from './assemble';
import { readJsonDocument } from './json-document';
import { readBurp } from './readers/burp';
import { readCycloneDx } from './readers/cyclonedx';
import { readDojoJson } from './readers/defectdojo-json';
import { readOwnJson, readOwnSarif } from './readers/glacis';
import { readMobsf } from './readers/mobsf';
import { readNessus } from './readers/nessus';
import { readNmap } from './readers/nmap';
import { readNuclei } from './readers/nuclei';
import { readOstorlab } from './readers/ostorlab';
import { readSarif } from './readers/sarif';
import { readSpreadsheet } from './readers/spreadsheet';
import { readTrivy } from './readers/trivy';
import { readZap } from './readers/zap';
import type { Reader, Reading } from './reading';
import { namedAsset } from './targets';

const READERS: Reader[] = [
  readOwnJson,
  readOwnSarif,
  readSarif,
  readNmap,
  readNuclei,
  readZap,
  readBurp,
  readMobsf,
  readTrivy,
  readNessus,
  readCycloneDx,
  readDojoJson,
];

function readDocument(document: unknown): Reading | undefined {
  for (const reader of READERS) {
    const reading = reader(document);
    if (reading) return reading;
  }
  return undefined;
}

function refuseFile(error: unknown): never {
  throw new Refusal(`The file cannot be read: ${messageOf(error)}`);
}

function refuseXml(error: unknown): never {
  throw new Refusal(`The XML cannot be read: ${messageOf(error)}`);
}

async function recognise(file: NamedFile): Promise<Reading | undefined> {
  if ((await stat(file.path).catch(refuseFile)).size > MAX_IMPORT.bytes)
    throw new Refusal(`The file is over the limit of ${MAX_IMPORT.bytes / 1024 ** 2} MB. Split it.`);
  const bytes = await readFile(file.path).catch(refuseFile);
  const start = bytes.toString('utf8', 0, 1024).trimStart();
  if (start.startsWith('PK\x03\x04')) return (await readOstorlab(file)) ?? readSpreadsheet(bytes);
  if (/^(fffe|feff)/.test(bytes.toString('hex', 0, 2)))
    throw new Refusal('The file is UTF-16. Save it as UTF-8.');
  if (start.startsWith('<')) return readDocument(await readXml(bytes).catch(refuseXml));
  return /^(\{|\[\s*[{\]])/.test(start)
    ? readDocument(readJsonDocument(decodeText(bytes)))
    : readSpreadsheet(bytes);
}

function causeOf(error: unknown): string {
  if (error instanceof Refusal || error instanceof TableError) return error.message;
  if (!(error instanceof ZodError)) throw error;
  const [issue] = error.issues;
  return `The report is damaged at ${issue?.path.join('.') || 'its top'}: ${issue?.message}.`;
}

/**
 * Reads another tool's report, whose format is recognised from its content, whole or not at all.
 * `target` names what was scanned, for reports that do not.
 */
export async function readReport(file: NamedFile, target = ''): Promise<ImportedReport> {
  try {
    const reading = await recognise(file);
    if (!reading)
      throw new Refusal(`It is no report that Glacis knows. Glacis reads ${REPORT_FORMATS.join(', ')}.`);
    return await assemble(reading, namedAsset(target));
  } catch (error) {
    throw new Refusal(`Cannot import ${file.name}. ${causeOf(error)}`);
  }
}
