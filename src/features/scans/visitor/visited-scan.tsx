import type { ReactNode } from 'react';
import { useHost } from '@/api/host-context';
import { RiskChip } from '@/ui/chips/risk-chip';
import { DetailFrame, Section, Stack } from '@/ui/detail-frame';
import { PageHeader } from '@/ui/page-header';
import { TabBar } from '@/ui/tab-bar';
import { CoverageTab } from '../coverage-tab';
import { hasSeveralAssets } from '../coverage-table';
import { FindingsTab } from '../findings-tab';
import { LimitList } from '../limit-list';
import { useReportPaths } from '../report-paths';
import { RiskSummary } from '../risk-summary';
import { targetLine } from '../target-line';
import { AboutReport } from './about-report';
import type { VisitedScan } from './queries';
import { useVisit } from './visit';
import { VisitedRows } from './visited-findings';

const LIMITS_SHOWN = 8;

export function VisitedScanView({ scan, tab }: { scan: VisitedScan; tab?: string }): ReactNode {
  const host = useHost();
  const paths = { Findings: useVisit().pathOf(), Coverage: useReportPaths(scan.id).coverage };
  const shown = tab === 'coverage' ? 'Coverage' : 'Findings';
  const cutShort = (from: number, to: number, title: string): ReactNode =>
    scan.limits.length > from && (
      <Section title={title}>
        <LimitList limits={scan.limits.slice(from, to)} severalAssets={hasSeveralAssets(scan)} />
      </Section>
    );
  return (
    <>
      <PageHeader
        title={scan.title}
        description={targetLine(scan)}
        chips={scan.riskRating && <RiskChip risk={scan.riskRating} />}
      />
      <DetailFrame aside={<AboutReport />}>
        <RiskSummary scan={scan} isImport={scan.assetType === 'import'} />
        {cutShort(0, LIMITS_SHOWN, 'What was cut short')}
        <TabBar
          label="Results"
          tabs={Object.entries(paths).map(([label, id]) => ({ id, label }))}
          selected={paths[shown]}
          onSelect={(path) => host.openLink(path)}
        />
        <div role="tabpanel" aria-label={shown}>
          {shown === 'Coverage' ? (
            <Stack>
              <CoverageTab scan={scan} />
              {cutShort(LIMITS_SHOWN, Infinity, 'What else was cut short')}
            </Stack>
          ) : (
            <FindingsTab scan={scan} ungrouped={VisitedRows} />
          )}
        </div>
      </DetailFrame>
    </>
  );
}
