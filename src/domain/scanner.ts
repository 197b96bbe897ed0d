// Remote scanners: machines that connect outward, and run the scans of their network zone.

export const SCANNERS_PATH = '/library/scanners';
export const scannerPath = (id: number): string => `${SCANNERS_PATH}/${id}`;

export const MAX_SCANNERS = 100;
export const MAX_SCANNER_NAME_LENGTH = 100;
export const KEY_VARIABLE = 'GLACIS_SCANNER_KEY';

export const SCANNER_SECONDS = {
  /** A scanner that has not been heard for this long is offline. */
  offline: 45,
  /** Its admins are then told. */
  missed: 120,
  /** A scan then stops waiting for it. */
  givenUp: 600,
};

export const SCANNER_STATES = ['ONLINE', 'OFFLINE', 'NEVER_SEEN', 'WRONG_VERSION', 'REVOKED'] as const;
export type ScannerState = (typeof SCANNER_STATES)[number];

export const SCANNER_STATE_LABELS: Record<ScannerState, string> = {
  ONLINE: 'Online',
  OFFLINE: 'Offline',
  NEVER_SEEN: 'Never connected',
  WRONG_VERSION: 'Wrong version',
  REVOKED: 'Revoked',
};

/** Where a scan runs. With no zone, that is the server. */
export interface ScanRoute {
  zone?: string;
  /** It has the first claim. While it is offline, another scanner of the zone takes the scan. */
  scannerId?: number;
}

/** Has both keys, so that spreading it over options replaces their route. */
export const routeOf = ({ zone, scannerId }: ScanRoute = {}): ScanRoute => ({ zone, scannerId });

/** What a scanner says of its machine. */
export interface ScannerHealth {
  host: string;
  platform: string;
  cpuCount: number;
  cpuPercent: number;
  memoryBytes: number;
  freeMemoryBytes: number;
  /** Of the disk that holds its temporary files. */
  diskBytes: number;
  freeDiskBytes: number;
  allowedRanges: string[];
  dnsServer?: string;
  hasChromium: boolean;
  /** The Android devices that it can use. */
  devices: string[];
  maxScans: number;
}

export function versionMismatch(scanner: string, server: string): string {
  return `The scanner runs Glacis ${scanner} and the server runs ${server}. It gets no scan until both run the same version.`;
}
