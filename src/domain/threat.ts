export const CVE_ID = /^CVE-\d{4}-\d{4,19}$/;

/** What CISA's catalogue of known exploited vulnerabilities says of one. */
export interface Exploitation {
  vendor: string;
  product: string;
  title: string;
  description: string;
  action: string;
  addedDay: string;
  /** False means that CISA does not know. */
  byRansomware: boolean;
}

/** The chance of exploitation in the next 30 days, and the share of CVEs that score no higher. */
export type EpssScore = [score: number, percentile: number];
