// How other areas reach the server's overrides and feeds. Whoever changes an override has required staff.
export type { Component } from './component-store';
export { cveRecords, cveRecordsNaming } from './cve-lookup';
export type { Feed } from './feed-store';
export { feedEntries, feedEntriesNaming } from './feed-text';
export {
  listOverrides,
  lockOverrides,
  organisationsWith,
  rerateFindings,
  writeOverride,
  type Override,
} from './override-store';
