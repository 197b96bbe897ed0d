// What the active probes saw. Every exchange in here is masked.
import type { Evidence } from '@/domain/evidence';
import { defineFact, type Fact } from './query';

export type Exchange = Extract<Evidence, { kind: 'http' }>;

/** One thing that a probe tried. */
export interface Trial {
  url: string;
  /** The parameter, header or cookie that was varied. */
  item?: string;
  /** The exchange that shows the result comes first. */
  exchanges: Exchange[];
}

export type Probed<Seen> = (Trial & Seen)[] | { notApplicable: string };
export type ProbeFact<Seen> = Fact<Probed<Seen>, []>;

function defineProbe<Seen>(name: string): ProbeFact<Seen> {
  return defineFact<Probed<Seen>>(`web.probe.${name}`);
}

/** What a parser made of a marker that was wrapped in markup or script. */
export type Parsed = 'handler' | 'element' | 'code' | 'script-url' | 'script-end-tag';
export type MarkupContext = 'text' | 'comment' | 'attribute' | 'script' | 'URL';

export interface Breakout {
  context: MarkupContext;
  parsedAs: Parsed;
  /** The page that showed it. */
  shownAt: string;
}

export type Interpreter = 'sql' | 'nosql' | 'xpath' | 'ldap' | 'shell' | 'runtime';

export interface ProvokedError {
  /** `runtime` stands for a stack trace. */
  interpreter: Interpreter;
  product: string;
  /** Whether the message came again with the same value. */
  repeated: boolean;
  /** Whether it also came with a well-formed value. */
  inControl: boolean;
}

export interface Conditions {
  /** `lost` numbers the words of the stable baseline that the answer lacked. */
  rounds: { truth: boolean; lost: number[] }[];
}

export const CONDITION_ROUNDS = 16;

export type OriginTrick = 'null' | 'prefix' | 'suffix' | 'subdomain' | 'cleartext';

export interface OriginTrust {
  trick: OriginTrick;
  origin: string;
  allowsCredentials: boolean;
  /** Whether an origin with no likeness to the site's is allowed too. */
  allowsAny: boolean;
}

export interface Forgery {
  /** Whether the cross-site copy was answered as the genuine request was. */
  accepted: boolean;
  /** Whether a request with no cookies at all was answered otherwise. */
  needsSession: boolean;
  /** Whether the form merely shows something, as a search does. */
  onlyShows: boolean;
  /** The copy's cookies that were seen to be set without `SameSite=Lax` or `Strict`. */
  openCookies: string[];
  /** Its cookies whose attributes were never seen. */
  unknownCookies: string[];
  /** Whether the form has a token, which the copy had altered. */
  hasToken: boolean;
}

export type TokenUse =
  | { use: 'issued'; algorithm: string }
  | { use: 'sent'; change: 'alg none' | 'no signature'; answeredLike: 'the genuine token' | 'no token' };

export const reflectedMarkup = defineProbe<Breakout>('reflected-markup');
export const storedMarkup = defineProbe<Breakout>('stored-markup');
export const renderedMarkup = defineProbe<{
  parsedAs: Parsed;
  /** The element as it stood in the page. */
  html?: string;
  /** Whether the server had already put it there. */
  fromServer: boolean;
}>('rendered-markup');
export const provokedErrors = defineProbe<ProvokedError>('errors');
export const sqlConditions = defineProbe<Conditions>('conditions');
export const computedExpressions = defineProbe<{ expression: string; result: string }>('expressions');
export const readFiles = defineProbe<{ file: string; inControl: boolean }>('files');
export const redirections = defineProbe<{ by: string; sentHost: string; reachedHost: string }>('redirects');
export const addedHeaders = defineProbe<{ header: string }>('added-headers');
export const allowedOrigins = defineProbe<OriginTrust>('origins');
export const hostUses = defineProbe<{ use: 'script' | 'form' | 'link' | 'redirect' }>('hosts');
export const forgeries = defineProbe<Forgery>('forgeries');
export const jwtUses = defineProbe<TokenUse>('jwt');
export const jsonpCalls = defineProbe<{ personal: boolean }>('jsonp');
export const traceEchoes = defineProbe<{ echoed: boolean }>('trace');
export const graphqlSchemas = defineProbe<{ described: boolean }>('graphql-schema');
export const graphqlGetMutations = defineProbe<{ ran: boolean }>('graphql-get');
