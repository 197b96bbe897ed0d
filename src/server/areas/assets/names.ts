import { domainToUnicode } from 'node:url';
import { getSubdomain } from 'tldts';
import { assetIdentity, nameOf, typeOf, type AssetRef } from '@/domain/asset';
import { fold } from '@/domain/fold';
import type { Asset, Attribute } from './tables';

/** The name to show: an international domain in its own letters. */
export function displayName(asset: Pick<AssetRef, 'kind' | 'key'>): string {
  return (
    (asset.kind === 'domain' && asset.key.includes('xn--') && domainToUnicode(asset.key)) || nameOf(asset)
  );
}

const NAMING_ATTRIBUTES: Partial<Record<string, string[]>> = {
  org: ['fullOrgName'],
  certificate: ['subject'],
  address: ['fullAddress', 'address'],
};

/** What a node's attributes call it, which says more than a key such as a certificate's hash. */
export function statedName(type: string, attributes?: Attribute[] | null): string | undefined {
  return NAMING_ATTRIBUTES[type]
    ?.map((wanted) => attributes?.find(({ name }) => name === wanted)?.value)
    .find(Boolean);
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
