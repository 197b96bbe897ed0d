import type { Check } from './check';

export const tlsChecks: readonly Check[] = [];
