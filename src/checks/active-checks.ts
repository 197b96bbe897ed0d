import type { Check } from './check';

export const activeChecks: readonly Check[] = [];
