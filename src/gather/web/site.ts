// What the crawler hands to the probes that follow it.
import type { Evidence, HttpHeader } from '@/domain/evidence';
import type { Fingerprint, Mention } from '@/domain/observation';
import type { Subject } from '@/facts/subject';

export interface SiteRequest<Body = string> {
  url: string;
  method?: 'GET' | 'HEAD' | 'POST' | 'OPTIONS' | 'TRACE';
  /** With lower-case names. They replace the session's; `host` may be among them. */
  headers?: Record<string, string>;
  body?: Body;
  /** Leaves out the session's cookies and credentials. */
  anonymous?: boolean;
  maxBytes?: number;
}

/** Not masked, so none of it may become a fact as it is. Redirects are not followed. */
export interface SiteReply {
  url: string;
  status: number;
  /** With lower-case names. */
  headers: HttpHeader[];
  requestHeaders: HttpHeader[];
  bytes: Uint8Array;
  text: string;
  /** Why only part of the body was read. */
  cut?: string;
  /** Why the answer is a firewall's or a rate limiter's, and says nothing about the application. */
  blocked?: string;
  /** The exchange with secrets masked, and the body cut to the part around `focus`. */
  evidence(focus?: string): Extract<Evidence, { kind: 'http' }>;
}

export interface Parameter {
  name: string;
  /** A value that the application accepts. A path parameter stands in the URL as `{name}`. */
  value: string;
  in: 'query' | 'form' | 'json' | 'path';
  /** A form field's type, such as `hidden` or `password`, or a JSON value's. */
  type?: string;
}

/** Something that takes input. */
export interface Endpoint {
  method: 'GET' | 'POST';
  /** Without a query. */
  url: string;
  parameters: Parameter[];
  source: 'link' | 'form' | 'browser' | 'openapi' | 'graphql' | 'har';
  /** The page that holds the form or link. */
  foundOn?: string;
  /** For a GraphQL operation: its document. The parameters are its variables. */
  graphql?: string;
  /** For a form that is posted as `multipart/form-data`. */
  multipart?: boolean;
}

export interface Rendering {
  html: string;
  /** The result of the expression that was asked for. */
  value: unknown;
}

/** One origin, crawled. */
export interface Site {
  origin: string;
  /** Each page that was read. So that memory stays bounded, only a few of each URL pattern are kept. */
  pages: SiteReply[];
  /** The scripts of this origin that its pages load. */
  scripts: SiteReply[];
  /** One for each method, URL pattern, route and set of parameter names. None deletes, pays or logs out. */
  endpoints: Endpoint[];
  /** The pages that are the same file as others, and in Chromium ran no code beyond theirs. */
  repeats: ReadonlySet<string>;
  /** How many pages may be probed in Chromium. */
  maxRendered: number;
  loggedIn: boolean;
  /** Why nothing may be guessed or probed, if so. `send` then refuses. */
  passive?: string;
  /** Why the crawl is partial. */
  gap?: string;
  /** The cookies that the site has set for a URL, those of the login among them. */
  cookiesFor(url: string): { name: string; sameSite?: string }[];
  /** Whether the user's patterns let a URL be requested. */
  allows(url: string): boolean;
  /** Within scope, paced, recorded and logged in. Throws a `Refusal` when no answer comes. */
  send(request: SiteRequest<string | Uint8Array>): Promise<SiteReply>;
  /**
   * Loads a page in Chromium, with `before` run ahead of its scripts, and then evaluates `expression`.
   * Throws a `Refusal` when there is no Chromium.
   */
  render(url: string, scripts: { before?: string; expression: string }): Promise<Rendering>;
}

export interface ProbeResult {
  subjects: Subject[];
  fingerprints?: Fingerprint[];
  mentions?: Mention[];
}

/** Sends all that it needs before it returns, and never throws: what failed becomes the reason why a check did not run. */
export type SiteProbe = (
  site: Site,
  report: (fraction: number, step: string) => void,
) => Promise<ProbeResult>;
