import type { Check } from './check';

export const siteChecks: readonly Check[] = [];
