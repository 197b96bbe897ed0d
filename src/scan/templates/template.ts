// A template that can run, as plain JSON. Its strings are bytes (see language/values.ts), except those of `check`.
import type { RecordType } from 'dns-packet';
import type { AgentCheck } from '@/domain/agent';
import type { AgentRequest, TlsOffer } from '../agents/wire';
import type { JsonStep } from './language/json-query';
import type { Expression, Text } from './language/parse';

/** Of the templates that a package holds ready to run. Raise it when their shape changes, or more is refused. */
export const TEMPLATE_FORM = 1;

export type NamedTexts = [name: string, text: Text][];

export type Matcher = {
  name?: string;
  part: string;
  /** Whether each of its entries must match. */
  all: boolean;
  negative: boolean;
  internal: boolean;
  /** The number of the latest request that it names, as 2 for `body_2`; 0 if it names none. */
  awaits: number;
} & (
  | { type: 'word'; words: Text[]; ignoreCase: boolean }
  | { type: 'regex'; patterns: string[] }
  | { type: 'status' | 'size'; numbers: number[] }
  | { type: 'dsl'; expressions: Expression[] }
);

export type Extractor = { name?: string; part: string; internal: boolean } & (
  | { type: 'regex'; patterns: string[]; group: number }
  | { type: 'kval'; keys: string[]; ignoreCase: boolean }
  | { type: 'json'; queries: JsonStep[][] }
  | { type: 'dsl'; expressions: Expression[] }
);

export interface Operators {
  matchers: Matcher[];
  /** Whether each matcher must match. */
  all: boolean;
  extractors: Extractor[];
  /** Whether nothing but a finding reads what the extractors give, so that they need run only after a match. */
  extractsLast: boolean;
}

export interface HttpRequest {
  method: NonNullable<AgentRequest['method']>;
  /** A whole URL, or for a raw request also a path. */
  address: Text;
  /** With lower-case names. */
  headers: [name: string, value: Text][];
  body: Text;
}

export interface HttpSteps {
  protocol: 'http';
  requests: HttpRequest[];
  /** Whether the paths are those of raw requests. */
  raw: boolean;
  redirects?: { most: number; sameHost: boolean; sameScheme: boolean };
  cookies: boolean;
  maxBytes?: number;
  shared: boolean;
}

export interface DnsSteps {
  protocol: 'dns';
  requests: [{ name: Text; type: RecordType }];
}

/** Without `ports`, it stands for each open port. */
export interface Destination {
  tls: boolean;
  ports?: number[];
}

export interface TcpRequest {
  inputs: { data: Text; hex: boolean; read: number; name?: string }[];
  readSize: number;
  readAll: boolean;
}

export interface TcpSteps {
  protocol: 'tcp';
  requests: [TcpRequest];
  destinations: Destination[];
  excludedPorts: number[];
}

export interface TlsSteps {
  protocol: 'ssl';
  requests: [TlsOffer];
  destinations: Destination[];
}

export type Steps = HttpSteps | DnsSteps | TcpSteps | TlsSteps;

export type Block = Steps & {
  /** What later blocks put before the name of one of its parts: `http`, `http_2`, or its own id. */
  prefixes: string[];
  /** How many requests of its protocol come before it. */
  offset: number;
  /** Its requests are sent once for each set of payloads. With none, there is one empty set. */
  rounds: NamedTexts[];
  stopAtFirstMatch: boolean;
  /** Whether a placeholder with no value is sent as it stands. */
  lenient: boolean;
  operators: Operators;
};

export interface Template {
  check: AgentCheck;
  variables: NamedTexts;
  blocks: Block[];
  stopAtFirstMatch: boolean;
  /** The names in its requests that only the agent's arguments can give a value. */
  needs: string[];
  /** Whether it reads an answer by its number. */
  looksBack: boolean;
}
