export const INTERNAL_ERROR = 'Glacis met an internal error. The server log has the details.';

const MAX_FRAMES = 12;
/** What Node and PostgreSQL say about an error without quoting any value. */
const HARMLESS_FIELDS = ['code', 'syscall', 'responseCode', 'table', 'column', 'constraint'];

export interface Fault {
  /** Such as `Error (code ECONNREFUSED, syscall connect)`. */
  kind: string;
  /** The call stack, innermost first. */
  frames: string[];
}

/** What may be stored about an unexpected error. Its message is left to the log, since it may quote a request. */
export function faultOf(error: unknown): Fault {
  if (!(error instanceof Error)) return { kind: `A thrown ${typeof error}`, frames: [] };
  const fields = HARMLESS_FIELDS.flatMap((field) => {
    const value = String(Reflect.get(error, field) ?? '');
    return /^[\w.-]{1,64}$/.test(value) ? [`${field} ${value}`] : [];
  });
  const stack = error.stack ?? '';
  const start = stack.indexOf(error.message);
  const lines = start < 0 ? [] : stack.slice(start + error.message.length).split('\n');
  return {
    kind: error.constructor.name + (fields.length > 0 ? ` (${fields.join(', ')})` : ''),
    frames: lines
      .slice(1)
      .filter((line) => line.startsWith('    at '))
      .slice(0, MAX_FRAMES)
      .map((line) => line.trim()),
  };
}
