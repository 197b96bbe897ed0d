/** Worst first. */
export const RISK_RATINGS = [
  'CRITICAL',
  'HIGH',
  'MEDIUM',
  'LOW',
  'POTENTIALLY',
  'HARDENING',
  'SECURE',
  'IMPORTANT',
  'INFO',
] as const;
export type RiskRating = (typeof RISK_RATINGS)[number];

/** Sorts the worse rating first. */
export function compareRisk(a: RiskRating, b: RiskRating): number {
  return RISK_RATINGS.indexOf(a) - RISK_RATINGS.indexOf(b);
}

export function isAtLeast(rating: RiskRating, threshold: RiskRating): boolean {
  return compareRisk(rating, threshold) <= 0;
}

export function worstRisk(ratings: Iterable<RiskRating>): RiskRating | undefined {
  const present = new Set(ratings);
  return RISK_RATINGS.find((rating) => present.has(rating));
}

/** Whether a finding of this rating asks for a fix, and so gets a ticket. The others only inform. */
export function needsFix(rating: RiskRating): boolean {
  return isAtLeast(rating, 'HARDENING');
}
