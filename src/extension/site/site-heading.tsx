import { CheckmarkCircleRegular, QuestionCircleRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { StateChip } from '@/features/discovery/candidate-chips';
import { Chip } from '@/ui/chips/chip';
import { RiskChip } from '@/ui/chips/risk-chip';
import { Row, Stack } from '@/ui/detail-frame';
import { usePanelStyles } from '../panel/panel-styles';
import type { Target } from '../panel/target';
import type { Site } from './site';

function Standing({ site: { asset, parentDomain, callers } }: { site: Site }): ReactNode {
  if (!asset) {
    const tie = parentDomain ? 'under your domain' : callers.length > 0 && 'your apps call it';
    return (
      <Chip tone={tie ? 'yellow' : 'grey'} icon={<QuestionCircleRegular />}>
        {tie ? `Not in the inventory, but ${tie}` : 'Not in the inventory'}
      </Chip>
    );
  }
  return (
    <>
      <Chip tone="teal" icon={<CheckmarkCircleRegular />}>
        In the inventory
      </Chip>
      {asset.riskRating && <RiskChip risk={asset.riskRating} />}
    </>
  );
}

/** The name leads in Punycode, in which no letter can pass for another. */
export function SiteHeading({ target, site }: { target: Target; site: Site | undefined }): ReactNode {
  const styles = usePanelStyles();
  const { port } = target.url;
  const notes = [site?.unicodeHost !== site?.host && site?.unicodeHost, port && `Port ${port}`].filter(
    Boolean,
  );
  return (
    <Stack gap={8}>
      <div>
        <h1 className={styles.title}>{target.host}</h1>
        <div className={styles.small}>{notes.join(' · ')}</div>
      </div>
      {site && (
        <Row gap={6}>
          <Standing site={site} />
          {site.candidate && <StateChip state={site.candidate.state} pending="Found by discovery" />}
        </Row>
      )}
    </Stack>
  );
}
