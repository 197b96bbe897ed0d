export const FINDING_CHANGES = ['NEW', 'FIXED', 'NOT_EXAMINED', 'UNCHANGED'] as const;

/** How a finding stands in the later of two scans. Its absence is `FIXED` only where that scan looked. */
export type FindingChange = (typeof FINDING_CHANGES)[number];
