export const SCAN_PROGRESS = ['not_started', 'in_progress', 'done', 'stopped', 'error'] as const;
export type ScanProgress = (typeof SCAN_PROGRESS)[number];

export const SCAN_TYPES = ['android', 'ios', 'web', 'network', 'import'] as const;
export type ScanType = (typeof SCAN_TYPES)[number];

export const SCAN_PROFILES = ['Fast Scan', 'Full Scan', 'Full Web Scan', 'Attack Surface Scan'] as const;
export type ScanProfile = (typeof SCAN_PROFILES)[number];

export const MAX_UPLOAD_BYTES = 2 * 1024 ** 3;
export const MAX_URLS_PER_SCAN = 500;

export function isUnfinished(progress: string): boolean {
  return progress === 'not_started' || progress === 'in_progress';
}

/** A scan verifies only findings of its own track. */
export interface Track {
  /** `glacis`, `browser`, or the name of an imported tool. */
  source: string;
  /** Empty for the main line. Scans of any other branch change neither tickets nor inventory. */
  branch: string;
}

export const MAIN_TRACK: Track = { source: 'glacis', branch: '' };

/** Pages as a user saw them, logged in, through the extension. */
export const BROWSER_TRACK: Track = { source: 'browser', branch: '' };
