import type { Check } from '@/checks/check';
import type { Judgement } from '@/checks/judge';
import type { Gathered } from '@/facts/subject';

/** What a scanner gathered, and the checks that judge it. */
export interface Material {
  checks: readonly Check[];
  /** `moreChecks` are for that asset alone. `judged` is what was judged apart, under a login of its own. */
  assets: (Gathered & {
    moreChecks?: readonly Check[];
    judged?: Judgement;
    byAgents?: () => Judgement | Promise<Judgement>;
  })[];
  close?: () => unknown;
}
