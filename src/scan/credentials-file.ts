import { readFile, stat } from 'node:fs/promises';
import { parseDocument } from 'yaml';
import { CREDENTIAL_LABELS, type Credential } from '@/domain/credential';
import { parseCredential } from '@/domain/credential-input';
import { messageOf, Refusal } from '@/domain/errors';
import { decodeText } from '@/formats/text';

const MAX_BYTES = 1024 ** 2;
const MAX_CREDENTIALS = 50;

async function readText(file: string): Promise<string> {
  try {
    if ((await stat(file)).size > MAX_BYTES) throw new Error('it is larger than 1 MB.');
    return decodeText(await readFile(file));
  } catch (error) {
    throw new Refusal(`Cannot read the credentials file: ${messageOf(error)}`);
  }
}

function entriesIn(text: string, file: string): unknown[] {
  // Every value stays text, so that a password such as 007 or true is sent as it was typed.
  const document = parseDocument(text, { schema: 'failsafe', logLevel: 'silent' });
  // The parser's own messages quote the line, which may hold a secret.
  const [fault] = [...document.errors, ...document.warnings];
  const advice = 'A value that starts with a sign such as *, ! or @ needs quotes.';
  if (fault) {
    const cause = /^ *\t/m.test(text) && !/^\s*[[{]/.test(text) ? 'Indent with spaces, not tabs.' : advice;
    throw new Refusal(`${file} is not valid JSON or YAML, at line ${fault.linePos?.[0].line ?? 1}. ${cause}`);
  }
  try {
    return [document.toJS()].flat().filter(Boolean);
  } catch {
    throw new Refusal(`${file} is not valid JSON or YAML. ${advice}`);
  }
}

/** Reads a JSON or YAML list of test credentials, or a single one. */
export async function readCredentials(file: string): Promise<Credential[]> {
  const entries = entriesIn(await readText(file), file);
  if (entries.length === 0 || entries.length > MAX_CREDENTIALS)
    throw new Refusal(`${file} must list from 1 to ${MAX_CREDENTIALS} credentials.`);
  return entries.map((entry, index) => {
    try {
      const values = parseCredential(entry);
      const { label } = entry as { label?: unknown };
      const typed = typeof label === 'string' ? label.trim().slice(0, 100) : '';
      return { ...values, label: typed || `${CREDENTIAL_LABELS[values.kind]} ${index + 1}` };
    } catch (error) {
      throw error instanceof Refusal
        ? new Refusal(`Credential ${index + 1} of ${file}: ${error.message}`)
        : error;
    }
  });
}
