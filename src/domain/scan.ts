import { typeOf, type AssetRef } from './asset';
import type { RecordedExchange } from './exchange';
import type { ScanRoute } from './scanner';
import type { UiRuleChoice } from './ui-rule';

export const SCAN_PROGRESS = ['not_started', 'in_progress', 'done', 'stopped', 'error'] as const;
export type ScanProgress = (typeof SCAN_PROGRESS)[number];

export const SCAN_TYPES = ['android', 'ios', 'web', 'network', 'import'] as const;
export type ScanType = (typeof SCAN_TYPES)[number];

export function isAppScan(type: string): type is 'android' | 'ios' {
  return type === 'android' || type === 'ios';
}

export const SCAN_PROFILES = ['Fast Scan', 'Full Scan', 'Full Web Scan', 'Attack Surface Scan'] as const;
export type ScanProfile = (typeof SCAN_PROFILES)[number];

export type ScanKind = 'app' | 'web' | 'network';

/** The profiles that each kind of target takes. The first is the default. */
export const PROFILES_OF: Record<ScanKind, readonly [ScanProfile, ...ScanProfile[]]> = {
  app: ['Fast Scan', 'Full Scan'],
  web: ['Fast Scan', 'Full Web Scan'],
  network: ['Fast Scan', 'Full Scan', 'Attack Surface Scan'],
};

/** What a scan was told beyond its targets. It holds no secret, and a rescan repeats it. */
export interface ScanOptions extends ScanRoute {
  /** A list such as `22,80-90`, in place of the profile's ports. */
  ports?: string;
  /** Names, `*.name` and ranges that must see no connection. */
  excludeHosts?: string[];
  /** Requests, or connections, per second. */
  qps?: number;
  /** Without its user name and password. */
  proxy?: string;
  filteredUrlRegexes?: string[];
  scopeUrlsRegexes?: string[];
  maxPages?: number;
  credentialIds?: number[];
  /** Without it, all the agents that are enabled when the scan starts. */
  agentKeys?: string[];
  uiRules?: UiRuleChoice[];
  /** The name of the uploaded API description. */
  apiSchema?: string;
  /** The app that the build must be of. */
  appId?: string;
  /** The hosts that an Android app may reach while it runs on a device. */
  appHosts?: string[];
  /** What came with an app, and this scan cannot use. */
  unused?: ('test credentials' | 'UI prompts')[];
  /** It looks only at what one ticket needs, so monitors and rules do not take it as their model. */
  verifying?: boolean;
}

export const OPTION_LIMITS = {
  excludeHosts: 1000,
  qps: 100_000,
  patterns: 50,
  patternLength: 500,
};

/** What one scan keeps of its requests. */
export const MAX_EXCHANGES = 50_000;
export const EXCHANGE_PURPOSES = [
  'crawl',
  'browser',
  'login',
  'probe',
] as const satisfies RecordedExchange['purpose'][];

/** Whether scans contact the asset: it is a domain, an address or a range. */
export function isHost(asset: Pick<AssetRef, 'kind' | 'key'>): boolean {
  return ['domain', 'ipv4', 'ipv6', 'network'].includes(typeOf(asset));
}

export const MAX_UPLOAD_BYTES = 2 * 1024 ** 3;
export const MAX_URLS_PER_SCAN = 500;

export function isUnfinished(progress: string): boolean {
  return progress === 'not_started' || progress === 'in_progress';
}

/** A scan verifies only findings of its own track. */
export interface Track {
  /** `glacis`, `browser`, `capture`, or the name of an imported tool. */
  source: string;
  /** Empty for the main line. Scans of any other branch change neither tickets nor inventory. */
  branch: string;
}

export const MAIN_TRACK: Track = { source: 'glacis', branch: '' };

/** Pages as a user saw them, logged in, through the extension. */
export const BROWSER_TRACK: Track = { source: 'browser', branch: '' };

/** Recordings of a running app, uploaded to one of its scans. */
export const CAPTURE_SOURCE = 'capture';
