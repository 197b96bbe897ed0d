export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    message: string,
    /** The HTTP status, or 0 when no answer came. */
    readonly status: number,
    /** A `RefusalCode`, when the server gave one. */
    readonly code?: string,
  ) {
    super(message);
  }
}

export interface GraphqlReply<Result = unknown> {
  data?: Result | null;
  errors?: readonly { message: string; extensions?: { code?: unknown } }[];
}

export function replyError(reply: GraphqlReply | undefined, status: number): ApiError {
  const first = reply?.errors?.[0];
  const code = first?.extensions?.code;
  const message = first?.message ?? `The server answered with status ${status}.`;
  return new ApiError(message, status, typeof code === 'string' ? code : undefined);
}

export function unreachable(): ApiError {
  return new ApiError('The Glacis server cannot be reached. Check the connection and try again.', 0);
}

/** Puts what failed, such as "Error fetching owners", before the reason. The status and the code stay. */
export function explained(error: unknown, failure: string | undefined): unknown {
  if (!failure || !(error instanceof ApiError)) return error;
  const message = `${failure}${failure.endsWith('.') ? '' : ':'} ${error.message}`;
  return new ApiError(message, error.status, error.code);
}

/** Whether the same request may succeed if it is simply sent again. */
export function isTransient(error: unknown): boolean {
  return error instanceof ApiError && [0, 502, 503, 504].includes(error.status);
}

export function isNotFound(error: unknown): boolean {
  return error instanceof ApiError && (error.code === 'NOT_FOUND' || error.status === 404);
}
