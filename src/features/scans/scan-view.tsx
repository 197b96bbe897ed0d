import { CodeRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { useHost } from '@/api/host-context';
import { explorerPath } from '@/domain/explorer-address';
import { isAppScan, MAIN_TRACK } from '@/domain/scan';
import type { Action } from '@/ui/action';
import { ProgressBadge } from '@/ui/chips/progress-badge';
import { RiskChip } from '@/ui/chips/risk-chip';
import { DetailFrame, Section } from '@/ui/detail-frame';
import { PageHeader } from '@/ui/page-header';
import { PrunedState } from '@/ui/pruned';
import { TabBar } from '@/ui/tab-bar';
import { AppNotices } from './app/app-notices';
import { CapturesSection } from './app/captures-section';
import { LibrariesTab } from './app/libraries-tab';
import { MasvsTab } from './app/masvs-tab';
import { BuildSection } from './builds/build-section';
import { CompareTab } from './compare-tab';
import { CoverageTab } from './coverage-tab';
import { DetailsTab } from './details-tab';
import { EveryFinding } from './every-finding';
import { FindingsTab } from './findings-tab';
import { ImportOutcome } from './import/import-outcome';
import { SCANS_CRUMB } from './paths';
import { PrunedNotices } from './pruned-notices';
import { ReportMenu } from './report-menu';
import { RequestsTab } from './requests-tab';
import { useScanActions } from './scan-actions';
import { ScanOptions } from './scan-options';
import { ScanProperties } from './scan-properties';
import { ScanReach } from './scan-reach';
import { ScanSummary } from './scan-summary';
import type { Scan } from './scans';
import { Screenshots } from './screenshots';
import { ServicesTab } from './services-tab';
import { targetLine } from './target-line';
import { Technologies } from './technologies';
import { TrackChips } from './track-chips';
import { WithoutResults } from './without-results';

interface ScanViewProps {
  scan: Scan;
  /** From the URL, so it may be anything. */
  tab?: string;
  comparedId?: number;
  /** Beside the report menu of a finished scan. */
  controls?: ReactNode;
}

function Results({ scan, tab, comparedId }: ScanViewProps): ReactNode {
  const host = useHost();
  const isApp = scan.scannedAssets.scannedAssets.some(({ observation }) => observation.app);
  const app = isAppScan(scan.assetType) && scan.scannedAssets.scannedAssets[0]?.observation.app;
  const findings = {
    id: 'findings',
    label: 'Findings',
    content: <FindingsTab scan={scan} ungrouped={EveryFinding} />,
  };
  const tabs = [
    findings,
    ...(app
      ? [
          { id: 'masvs', label: 'MASVS', content: <MasvsTab scanId={scan.id} /> },
          {
            id: 'libraries',
            label: 'Libraries',
            content: <LibrariesTab scanId={scan.id} app={app} />,
          },
        ]
      : []),
    ...(scan.assetType === 'network'
      ? [{ id: 'services', label: 'Services', content: <ServicesTab scanId={scan.id} /> }]
      : []),
    ...(scan.assetType === 'web' && scan.source === MAIN_TRACK.source
      ? [
          {
            id: 'requests',
            label: 'Requests',
            content: scan.recordsPrunedTime ? (
              <PrunedState part="records" time={scan.recordsPrunedTime} />
            ) : (
              <RequestsTab scanId={scan.id} />
            ),
          },
        ]
      : []),
    { id: 'coverage', label: 'Coverage', content: <CoverageTab scan={scan} /> },
    { id: 'details', label: isApp ? 'App details' : 'Targets', content: <DetailsTab scanId={scan.id} /> },
    { id: 'compare', label: 'Compare', content: <CompareTab scan={scan} comparedId={comparedId} /> },
  ];
  const shown = tabs.find(({ id }) => id === tab) ?? findings;
  return (
    <>
      <ScanSummary scan={scan} />
      {app && <AppNotices scan={scan} app={app} />}
      <ScanReach scan={scan} />
      {scan.importSummary && (
        <ImportOutcome title="What the import did" summary={scan.importSummary} counts={scan.counts} />
      )}
      <TabBar
        label="Results"
        tabs={tabs}
        selected={shown.id}
        onSelect={(id) => host.openLink(`/scan/${scan.id}?tab=${id}`)}
      />
      <div role="tabpanel" aria-label={shown.label}>
        {shown.content}
      </div>
    </>
  );
}

export function ScanView({ scan, tab, comparedId, controls }: ScanViewProps): ReactNode {
  const actionsOf = useScanActions({ leadOn: true });
  const host = useHost();
  const explore: Action = {
    label: 'Explore',
    icon: <CodeRegular />,
    shortcut: 'e',
    run: () =>
      host.openLink(
        scan.capture ? explorerPath(scan.capture.appScanId, { view: 'captures' }) : explorerPath(scan.id),
      ),
  };
  const seen = scan.scannedAssets.scannedAssets.map(({ observation }) => observation);
  const [screenshot] = seen.flatMap(({ screenshots = [] }) => screenshots);
  const fingerprints = (scan.assetType === 'web' && seen.length === 1 && seen[0]?.fingerprints) || [];
  return (
    <>
      <PageHeader
        title={scan.title}
        trail={[SCANS_CRUMB]}
        description={targetLine(scan)}
        chips={
          <>
            <ProgressBadge progress={scan.progress} />
            {scan.riskRating && <RiskChip risk={scan.riskRating} />}
            <TrackChips track={scan} />
          </>
        }
        actions={[...(scan.progress === 'done' ? [explore] : []), ...actionsOf(scan)]}
      >
        {scan.progress === 'done' && (
          <>
            {controls}
            <ReportMenu scanId={scan.id} hasLibraries={seen.some(({ app }) => app?.libraries)} />
          </>
        )}
      </PageHeader>
      <DetailFrame
        aside={
          <>
            <ScanProperties scan={scan} />
            {isAppScan(scan.assetType) && <BuildSection scan={scan} />}
            {(scan.ide.takesCaptures || scan.ide.captures.length > 0) && <CapturesSection scan={scan} />}
            <ScanOptions scan={scan} />
            {fingerprints.length > 0 && (
              <Section title="Technology">
                <Technologies fingerprints={fingerprints} />
              </Section>
            )}
            {screenshot && (
              <Section title="Screenshot">
                <Screenshots screenshots={[screenshot]} />
              </Section>
            )}
          </>
        }
      >
        <PrunedNotices scan={scan} />
        {scan.progress === 'done' ? (
          <Results scan={scan} tab={tab} comparedId={comparedId} />
        ) : (
          <WithoutResults scan={scan} />
        )}
      </DetailFrame>
    </>
  );
}
