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
