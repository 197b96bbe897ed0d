import { activeChecks } from './active-checks';
import { androidAppChecks } from './android-app-checks';
import { logChecks, requestChecks } from './capture-checks';
import type { Check } from './check';
import { deviceChecks } from './device-checks';
import { dnsChecks } from './dns-checks';
import { iosAppChecks } from './ios-app-checks';
import { serviceChecks } from './service-checks';
import { siteChecks } from './site-checks';
import { tlsChecks } from './tls-checks';
import { webChecks } from './web-checks';

export const catalogue: readonly Check[] = [
  ...new Set([...androidAppChecks, ...iosAppChecks]),
  ...requestChecks,
  ...logChecks,
  ...deviceChecks,
  ...webChecks,
  ...siteChecks,
  ...activeChecks,
  ...serviceChecks,
  ...tlsChecks.filter((check) => !webChecks.includes(check)),
  ...dnsChecks,
];

const byId = new Map(catalogue.map((check) => [check.id, check]));

export function findCheck(id: string): Check | undefined {
  return byId.get(id);
}
