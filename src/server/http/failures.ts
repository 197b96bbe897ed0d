import { Refusal, type RefusalCode } from '@/domain/errors';
import { INTERNAL_ERROR } from '../fault';
import { DISK_FULL, isDiskFull } from '../files/disk-room';
import { Setback } from '../queue/definition';

export const HTTP_STATUS: Record<RefusalCode, number> = {
  BAD_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  GONE: 410,
  TOO_MANY: 429,
};

/** Errors of the database that the caller can act on. */
const KNOWN_CAUSES: Record<string, string> = {
  '22021': 'Text may not contain the NUL character.',
  '22008': 'That date is out of range.',
};

const BROKEN_MULTIPART = /^Multipart: |unexpected end of multipart data$/i;

/** What the caller may be told about an error; undefined when it is our own fault. */
export function asRefusal(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (isDiskFull(error)) return new Refusal(DISK_FULL);
  // The multipart parser's errors have neither a class nor a code.
  if (error instanceof Error && BROKEN_MULTIPART.test(error.message))
    return new Refusal(`The request is not valid multipart data. ${error.message}.`);
  const cause = error instanceof Error && 'code' in error ? KNOWN_CAUSES[String(error.code)] : undefined;
  return cause ? new Refusal(cause) : undefined;
}

/** What the caller is told of an error that is no refusal. A setback, such as a file store that is down, names its cause. */
export function faultMessageOf(error: unknown): string {
  return error instanceof Setback ? error.message : INTERNAL_ERROR;
}
