import type { Check } from './check';

export const dnsChecks: readonly Check[] = [];
