import { androidChecks } from './android-checks';
import type { Check } from './check';
import { iosChecks } from './ios-checks';
import { webChecks } from './web-checks';

export const catalogue: readonly Check[] = [...androidChecks, ...iosChecks, ...webChecks];

const byId = new Map(catalogue.map((check) => [check.id, check]));

export function findCheck(id: string): Check | undefined {
  return byId.get(id);
}
