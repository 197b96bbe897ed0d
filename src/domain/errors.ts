export type RefusalCode =
  | 'BAD_INPUT'
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'CONFLICT'
  | 'GONE'
  | 'TOO_MANY';

/** A failure whose message is written for the user and names the cause. Any other error is our own fault. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    message: string,
    readonly code: RefusalCode = 'BAD_INPUT',
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A scan process died. The user is told the message; the operator is told `how`, which quotes no target. */
export class Crash extends Refusal {
  constructor(
    message: string,
    readonly how: string,
  ) {
    super(message);
  }
}
