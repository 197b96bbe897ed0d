// From a match to a finding's place, message and proof.
import type { Hit } from '@/checks/check';
import type { Evidence } from '@/domain/evidence';
import type { Place } from '@/domain/place';
import { isSecretName, MASK, maskUrl } from '@/facts/web-masking';
import { createRedactor } from '@/gather/web/redactor';
import { oneLine } from '../../import/prose';
import { fromBytes, textOf } from '../language/values';
import type { Spot } from '../variables';
import type { Answer } from './answer';

const MAX_ROWS = 20;
const MAX_VALUE_LENGTH = 200;
const MAX_ANSWERS = 4;

export interface Extracted {
  name?: string;
  value: string;
  internal: boolean;
}

export interface Match {
  templateId: string;
  /** Of the matcher, or with no matchers of the extractor. */
  name?: string;
  /** What was asked, where that tells this match from others of the template. */
  asked?: string;
  /** The last is the one that matched. */
  answers: Answer[];
  focus?: string;
  /** Whether an answer was cut where more of it might have undone the match. */
  tentative: boolean;
  extracted: Extracted[];
}

export function placeOf({ host, origin, port }: Spot, item?: string): Place {
  const within = item ? { item } : {};
  if (origin) return { kind: 'origin', origin, ...within };
  return port ? { kind: 'port', port, transport: 'tcp', ...within } : { kind: 'dns', name: host, ...within };
}

function textsOf(evidence: Evidence[]): string[] {
  return evidence.flatMap((one) => {
    if (one.kind !== 'http')
      return [createRedactor().body(one.kind === 'excerpt' ? one.text : JSON.stringify(one))];
    return [one.response.body ?? '', ...one.response.headers.map(({ value }) => value)];
  });
}

/** Out of its context, a value no longer looks like the secret that the proof would mask. */
function isSecret({ name, value }: Extracted, answers: Answer[]): boolean {
  if (name && isSecretName(name)) return true;
  const start = value.slice(0, MAX_VALUE_LENGTH).split(/[^ -~]/)[0] ?? '';
  const source = answers.findLast((answer) => textOf(answer.part('all') ?? '').includes(value));
  const proof = source?.evidence(start);
  // All of a handshake is public, though its proof shows only some.
  if (!proof || proof.some(({ kind }) => kind === 'certificate')) return false;
  return !textsOf(proof).some((text) => text.includes(start));
}

function without(secrets: string[], evidence: Evidence[]): Evidence[] {
  const hidden = createRedactor();
  for (const secret of secrets) hidden.keep(fromBytes(secret));
  return secrets.length > 0 ? hidden.deep(evidence) : evidence;
}

export function hitOf(
  { templateId, name, asked, answers, focus, tentative, extracted }: Match,
  spot: Spot,
): Hit {
  const shown = extracted.filter(({ internal }) => !internal).slice(0, MAX_ROWS);
  const secrets = [...shown, ...extracted.filter(({ internal }) => internal).slice(0, MAX_ROWS)]
    .filter((one) => isSecret(one, answers))
    .map(({ value }) => value);
  const rows = shown.map((one) => [
    fromBytes(one.name ?? ''),
    secrets.includes(one.value) ? MASK : fromBytes(one.value),
  ]);
  const around = (focus || shown[0]?.value)?.slice(0, MAX_VALUE_LENGTH);
  const proof = without(secrets, [
    ...answers.slice(-MAX_ANSWERS).flatMap((answer) => answer.evidence(around)),
    ...(rows.length > 0
      ? [{ kind: 'table' as const, caption: 'Extracted', columns: ['Name', 'Value'], rows }]
      : []),
  ]);
  const label = name && fromBytes(name);
  return {
    place: placeOf(spot, [asked, label].filter(Boolean).join(' ')),
    message: `The template ${templateId}${label ? ` (${label})` : ''} matched at ${oneLine(maskUrl(answers.at(-1)?.at ?? ''), 300)}.`,
    confidence: tentative ? 'tentative' : 'firm',
    evidence: proof.map((one) =>
      one.kind === 'table' ? { ...one, rows: one.rows.map((row) => row.map(printable)) } : one,
    ),
  };
}

function printable(cell: string): string {
  return oneLine(cell, MAX_VALUE_LENGTH).replaceAll('\0', '\uFFFD');
}
