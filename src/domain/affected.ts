import { Refusal } from './errors';
import { pathWithQuery } from './portal-path';

export const VERDICTS = ['AFFECTED', 'CANNOT_TELL', 'NOT_AFFECTED'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const VERDICT_LABELS: Record<Verdict, string> = {
  AFFECTED: 'Affected',
  CANNOT_TELL: 'Cannot tell',
  NOT_AFFECTED: 'Not affected',
};

export interface Judgement {
  verdict: Verdict;
  /** A sentence or two, for the user. */
  reason: string;
  /** The affected versions among which this one lies. With `CANNOT_TELL`, something else leaves a doubt. */
  range?: string;
}

const CVE_ID = /^CVE-\d{4}-\d{4,19}$/;

export const isCveId = (text: string): boolean => CVE_ID.test(text);

export const AFFECTED_PATH = '/threat/affected';
/** Of the assets and builds that one click rescans, or opens tickets for. */
export const MAX_ACTED_ON = 10_000;

/** An advisory's id, or else a product with a range of its versions. */
export interface Question {
  id?: string | null;
  product?: string | null;
  range?: string | null;
}

export function affectedPath({ id, product, range }: Question): string {
  const pairs = Object.entries(id ? { id } : { product, range });
  return pathWithQuery(
    AFFECTED_PATH,
    pairs.flatMap(([name, value]) => (value ? [{ name, value }] : [])),
  );
}

export const TICKET_GROUPINGS = ['ASSET', 'OWNER'] as const;
export type TicketGrouping = (typeof TICKET_GROUPINGS)[number];

/** The id in a pasted id or link, in its usual letter case: `cve 2021–44228` is `CVE-2021-44228`. */
export function readAdvisoryId(typed: string): string {
  const text = typed
    .normalize('NFKC')
    .replace(/[‐-―−]/g, '-')
    .replace(/\p{Cf}/gu, '')
    .trim();
  const cves = Array.from(
    text.matchAll(/(?:\bCVE[-_ ]?|^)(\d{4})[-_ ](\d{4,19})\b/gi),
    ([, year, number]) => `CVE-${year}-${number}`,
  );
  const ghsas = Array.from(
    text.matchAll(/\bGHSA((?:-[a-z\d]{4}){3})\b/gi),
    ([, rest = '']) => `GHSA${rest.toLowerCase()}`,
  );
  const [first, second] = new Set(cves.length > 0 ? cves : ghsas);
  if (second) throw new Refusal(`Ask about one id at a time, such as ${first}.`);
  if (first) return first;
  const [, prefix, rest] = /^(?!CVE|GHSA)([a-z]{1,20})(-[\w.:-]{0,80}\d[\w.:-]{0,80})$/i.exec(text) ?? [];
  if (prefix) return `${prefix.toUpperCase()}${rest}`;
  throw new Refusal(
    `"${text.slice(0, 60)}" is not an id such as CVE-2021-44228 or GHSA-jfh8-c2jp-5v3q. For a product, give its name and versions.`,
  );
}
