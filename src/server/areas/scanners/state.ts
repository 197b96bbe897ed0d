import { SCANNER_SECONDS, type ScannerState } from '@/domain/scanner';
import { version } from '../../../../package.json';
import type { Scanner } from './tables';

export const SERVER_VERSION: string = version;

export function stateOf(scanner: Scanner): ScannerState {
  if (scanner.revokedTime) return 'REVOKED';
  if (!scanner.seenTime) return 'NEVER_SEEN';
  if (Date.now() - scanner.seenTime.getTime() > SCANNER_SECONDS.offline * 1000) return 'OFFLINE';
  return scanner.version === SERVER_VERSION ? 'ONLINE' : 'WRONG_VERSION';
}
