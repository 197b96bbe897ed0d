/** How a practice service talks. Bytes are Latin-1 text, and each piece that arrives is one request. */
export interface Script {
  greeting?: string;
  /** `turn` counts from 0. Undefined hangs up. */
  reply(request: string, turn: number): string | undefined;
}

/** The flawed or the correct twin of a service. */
export type Twin = (flawed: boolean) => Script;

export function int32(value: number, order: 'BE' | 'LE' = 'BE'): string {
  const bytes = Buffer.alloc(4);
  bytes[`writeInt32${order}`](value);
  return bytes.toString('latin1');
}

export const framed = (body: string): string => int32(body.length) + body;

/** Gives the reply of the first entry that the request starts with. */
export function byStart(replies: Record<string, string>, otherwise?: string): Script['reply'] {
  return (request) => Object.entries(replies).find(([start]) => request.startsWith(start))?.[1] ?? otherwise;
}
