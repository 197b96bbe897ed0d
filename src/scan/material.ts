import type { Check } from '@/checks/check';
import type { Gathered } from '@/facts/subject';

/** What a scanner gathered, and the checks that judge it. */
export interface Material {
  checks: readonly Check[];
  /** `moreChecks` are for that asset alone. */
  assets: (Gathered & { moreChecks?: readonly Check[] })[];
  close?: () => unknown;
}
