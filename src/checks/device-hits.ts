import type { Evidence } from '@/domain/evidence';
import type { AppCrash, StoredLeak } from '@/facts/device';
import type { Hit } from './check';

/** Apps put times and ids into the names of their files. */
const VARYING = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{16,}|\d+/gi;

export function storedLeakHit({ path, id, label, isTheApps }: StoredLeak): Hit {
  return {
    place: { kind: 'app', item: `${id} in ${path.replace(VARYING, '*')}` },
    message: `${isTheApps ? 'The app' : 'A program that may be the app'} wrote ${label} to ${path}.`,
    evidence: [
      { kind: 'table', caption: 'On the device', columns: ['File', 'Holds'], rows: [[path, label]] },
    ],
    confidence: isTheApps ? 'firm' : 'tentative',
  };
}

export function crashHit({
  cause,
  message,
  owner,
  functionName,
  frames,
  after,
}: AppCrash): Omit<Hit, 'place'> {
  const evidence: Evidence = { kind: 'table', caption: message, columns: ['Function', 'File'], rows: frames };
  const where = [functionName, owner].filter(Boolean).join(' of ');
  return {
    message: `The app ended with ${cause} in ${where}.${after ? ` The last step before it: ${after}.` : ''}`,
    evidence: [evidence],
  };
}
