import type { ReactNode } from 'react';
import { PUBLIC_ZONE } from '@/domain/asset';
import { OwnerChain } from '@/ui/chips/owner-chain';
import { OwnershipChip } from '@/ui/chips/ownership-chip';
import { Muted, Properties, Section, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { RelativeTime } from '@/ui/time';
import { AssetLink, typeLabel } from '../asset-name';
import type { LinkedAsset } from '../asset-queries';
import { OwnerEditor } from '../owners/owner-editor';
import { assetsWhere } from '../paths';
import { LEVEL_LABELS, REQUIREMENTS } from '../requirements';
import { TagEditor } from '../tags/tag-editor';
import type { Asset } from './detail-queries';
import { SafetySection } from './safety-section';

function Relatives({ title, assets }: { title: string; assets: LinkedAsset[] }): ReactNode {
  if (assets.length === 0) return null;
  return (
    <Section title={title}>
      <Stack gap={8}>
        {assets.map((asset) => (
          <AssetLink key={asset.id} asset={asset} />
        ))}
      </Stack>
    </Section>
  );
}

export function AssetAside({ asset }: { asset: Asset }): ReactNode {
  const { owner, location, zone, note, lastSeenTime } = asset;
  const contacts = [...new Set([owner?.contactUser?.email, owner?.contactEmail])].flatMap(
    (email) => email || [],
  );
  return (
    <>
      <Section title="Ownership">
        <OwnerEditor asset={asset} />
        {owner && (
          <Properties
            values={{
              Type: <OwnershipChip ownership={owner.ownershipType} />,
              'Part of': owner.parent && <OwnerChain owner={owner.parent} />,
              Contact:
                contacts.length > 0 &&
                contacts.map((email) => (
                  <div key={email}>
                    <Link to={`mailto:${email}`}>{email}</Link>
                  </div>
                )),
            }}
          />
        )}
        <TagEditor asset={asset} />
      </Section>
      <Section title="Details">
        <Properties
          values={{
            Type: typeLabel(asset.nodeType ?? asset.kind),
            Version: asset.version,
            'Network zone': zone !== PUBLIC_ZONE && zone,
            Location: location && (
              <Link to={assetsWhere({ name: 'location', value: location.name })}>{location.name}</Link>
            ),
            ...Object.fromEntries(
              REQUIREMENTS.map(([field, label]) => [label, asset[field] && LEVEL_LABELS[asset[field]]]),
            ),
            'Last seen': lastSeenTime ? <RelativeTime time={lastSeenTime} /> : <Muted>Never</Muted>,
            Created: <RelativeTime time={asset.createdTime} />,
            Modified: <RelativeTime time={asset.modifiedTime} />,
          }}
        />
      </Section>
      {asset.scanSafety && <SafetySection assetId={asset.id} safety={asset.scanSafety} />}
      {note && (
        <Section title="Note">
          <div style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{note}</div>
        </Section>
      )}
      <Relatives title="Ancestors" assets={asset.assetAncestors} />
      <Relatives title="Called by" assets={asset.callers} />
    </>
  );
}
