import { hash } from 'node:crypto';
import { assetIdentity, type AssetRef } from '@/domain/asset';
import type { Finding, IdentifiedFinding } from '@/domain/finding';
import { placeKey } from '@/domain/place';

/** Raise it, and migrate from the stored check, asset and place, whenever the inputs of the hash change. */
const DNA_VERSION = 1;

/** Gives a finding its lasting identity. Severity, prose, line numbers and app versions are no part of it. */
export function identify(asset: AssetRef, finding: Finding): IdentifiedFinding {
  const inputs = JSON.stringify([finding.checkId, assetIdentity(asset), placeKey(finding.place)]);
  return { ...finding, dna: `${DNA_VERSION}-${hash('sha256', inputs).slice(0, 32)}` };
}
