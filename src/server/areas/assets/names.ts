import { domainToUnicode } from 'node:url';
import { getSubdomain } from 'tldts';
import { assetIdentity, nameOf, typeOf, type AssetRef } from '@/domain/asset';
import { fold } from '@/domain/fold';
import type { Asset } from './tables';

/** The name to show: an international domain in its own letters. */
export function displayName(asset: Pick<AssetRef, 'kind' | 'key'>): string {
  return (
    (asset.kind === 'domain' && asset.key.includes('xn--') && domainToUnicode(asset.key)) || nameOf(asset)
  );
}

/** The columns that follow from what an asset is. */
export function namingColumns(
  ref: AssetRef,
): AssetRef & Pick<Asset, 'identity' | 'subtype' | 'name' | 'alias'> {
  const { kind, key, zone } = ref;
  const shown = displayName(ref);
  const isSubdomain =
    kind === 'domain' && getSubdomain(key, { allowPrivateDomains: true, extractHostname: false });
  return {
    kind,
    key,
    zone,
    identity: assetIdentity(ref),
    subtype: kind === 'node' ? typeOf(ref) : isSubdomain ? 'subdomain' : null,
    name: fold(nameOf(ref)),
    alias: shown === nameOf(ref) ? null : fold(shown),
  };
}
