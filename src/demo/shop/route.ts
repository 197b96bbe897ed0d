import type { IncomingHttpHeaders, OutgoingHttpHeaders } from 'node:http';

export interface Visit {
  flawed: boolean;
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: string;
  /** The query's and the form's fields together. */
  fields: URLSearchParams;
  /** Who is logged in. */
  user?: string;
}

/** With `title`, the body is HTML that the shop's layout wraps. The variant's common headers are added. */
export interface Answer {
  status?: number;
  title?: string;
  type?: string;
  headers?: OutgoingHttpHeaders;
  body: string | Uint8Array;
}

/** One part of the practice shop. It is made anew for each running site, so it may keep state. */
export interface Department {
  /** Shown on the shop's index, from where a crawl finds the rest. */
  links: string[];
  /** Undefined for a path that is not its own. */
  answer(visit: Visit): Answer | undefined;
}

export function json(value: unknown, more?: Partial<Answer>): Answer {
  return { type: 'application/json', body: JSON.stringify(value), ...more };
}
