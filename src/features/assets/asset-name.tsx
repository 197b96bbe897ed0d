import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { ASSET_KIND_LABELS, assetPath, NODE_TYPE_LABELS, PUBLIC_ZONE } from '@/domain/asset';
import { Chip } from '@/ui/chips/chip';
import { PlatformIcon } from '@/ui/chips/platform-chip';
import { ColourDot } from '@/ui/chips/tag-chip';
import { Link } from '@/ui/link';
import type { LinkedAsset } from './asset-queries';

const IconsQuery = graphql(`
  query AssetIcons($assetIds: [Int!]!) {
    assetIcons(assetIds: $assetIds) {
      assetId
      image
    }
  }
`);

const ICONS_FRESH_MS = 5 * 60_000;

/** Favicons and app icons by asset id. They arrive after the assets, which never wait for them. */
export function useIcons(assets: readonly LinkedAsset[] = []): Map<number, string | null> {
  const assetIds = assets
    .filter(({ kind }) => ['domain', 'android', 'ios'].includes(kind))
    .map(({ id }) => id);
  const options = { enabled: assetIds.length > 0, keepPrevious: true, staleTime: ICONS_FRESH_MS };
  const { data } = useGraphql(IconsQuery, { assetIds }, options);
  return new Map(data?.assetIcons.map(({ assetId, image }) => [assetId, image]));
}

const TYPE_LABELS: Partial<Record<string, string>> = {
  ...ASSET_KIND_LABELS,
  ...NODE_TYPE_LABELS,
  subdomain: 'Subdomain',
};

export function typeLabel(type: string): string {
  return TYPE_LABELS[type] ?? 'Unknown';
}

/** An app's name beside its id, or else the key where another name is shown, such as a domain's Punycode. */
export function otherName({ key, displayName, applicationName }: LinkedAsset): string | undefined {
  return [applicationName, key].find((name) => name && name !== displayName) || undefined;
}

const useStyles = makeStyles({
  line: { display: 'flex', alignItems: 'center', gap: '8px', minWidth: 0 },
  icon: {
    display: 'flex',
    flexShrink: 0,
    width: '18px',
    height: '18px',
    borderRadius: '4px',
    fontSize: '18px',
    color: tokens.colorNeutralForeground3,
  },
  text: { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
  other: { marginLeft: '4px', fontWeight: tokens.fontWeightRegular, color: tokens.colorNeutralForeground3 },
});

interface AssetNameProps {
  asset: LinkedAsset & { zone?: string; customColor?: string | null };
  icon?: string | null;
}

export function AssetIcon({ asset, icon }: AssetNameProps): ReactNode {
  const styles = useStyles();
  return (
    <span className={styles.icon} aria-hidden>
      {icon ? <img src={icon} alt="" className={styles.icon} /> : <PlatformIcon platform={asset.kind} />}
    </span>
  );
}

export function AssetName({ asset, icon }: AssetNameProps): ReactNode {
  const styles = useStyles();
  const { displayName, zone = PUBLIC_ZONE, customColor } = asset;
  const other = otherName(asset);
  return (
    <span className={styles.line}>
      <AssetIcon asset={asset} icon={icon} />
      <span className={styles.text} title={other ? `${displayName} (${other})` : displayName}>
        <bdi>{displayName}</bdi> {other && <bdi className={styles.other}>{other}</bdi>}
      </span>
      {zone !== PUBLIC_ZONE && <Chip title="Network zone">{zone}</Chip>}
      {customColor && <ColourDot colour={customColor} />}
    </span>
  );
}

export function AssetLink({ asset }: { asset: LinkedAsset }): ReactNode {
  return (
    <Link to={assetPath(asset)}>
      <AssetName asset={asset} />
    </Link>
  );
}
