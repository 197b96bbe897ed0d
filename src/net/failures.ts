import { messageOf, Refusal } from '@/domain/errors';

/** The other side could not be reached or understood. `errno` is the system's or library's code for it. */
export class NetworkFailure extends Refusal {
  constructor(
    message: string,
    readonly errno?: string,
  ) {
    super(message);
  }
}

/** This machine has no network that leads to the address, as with IPv6 on many. That is no gap in what it can see. */
export const NO_NETWORK = ['ENETUNREACH', 'EADDRNOTAVAIL', 'EAFNOSUPPORT'];

const CAUSES: [code: RegExp, cause: string][] = [
  [/^ECONNREFUSED$/, 'the connection was refused'],
  [/^(ETIMEDOUT|TimeoutError)$/, 'it timed out'],
  [/^(ENETUNREACH|EHOSTUNREACH|EADDRNOTAVAIL|EAFNOSUPPORT)$/, 'there is no route to it'],
  [
    /^(ECONNRESET|EPIPE|UND_ERR_SOCKET|UND_ERR_RES_CONTENT_LENGTH_MISMATCH)$/,
    'it closed the connection early',
  ],
  [/^UND_ERR_HEADERS_OVERFLOW$/, 'its response headers are too large'],
  [/^(HPE_|HTTPParserError)/, 'its answer is not valid HTTP'],
  [/^(Z_|ERR__ERROR_)/, 'its compressed answer is damaged'],
  [/^ERR_SSL_(WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG)$/, 'the port does not speak TLS; try http://'],
];

export function errnoOf(error: unknown): string {
  if (!(error instanceof Error)) return '';
  return 'code' in error && typeof error.code === 'string' ? error.code : error.name;
}

export function causeOf(error: unknown): string {
  const known = CAUSES.find(([code]) => code.test(errnoOf(error)));
  // OpenSSL's messages are internal traces; their readable part is `reason`.
  const reason = error instanceof Error && 'reason' in error ? error.reason : error;
  return known?.[1] ?? messageOf(reason);
}

export function unreachable(target: string, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return new NetworkFailure(`Could not reach ${target}: ${causeOf(error)}.`, errnoOf(error));
}
