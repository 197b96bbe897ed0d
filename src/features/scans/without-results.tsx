import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { isUnfinished } from '@/domain/scan';
import { Muted, Section } from '@/ui/detail-frame';
import { RequestsTab } from './requests-tab';
import { ScanState } from './scan-state';
import type { Scan } from './scans';

const SentQuery = graphql(`
  query ScanSent($scanId: Int!) {
    scan(scanId: $scanId) {
      exchanges(numberElements: 1) {
        pageInfo {
          count
        }
      }
    }
  }
`);

/** Whoever stopped a scan, or saw it fail, will ask what it sent. */
export function WithoutResults({ scan }: { scan: Scan }): ReactNode {
  const enabled = !isUnfinished(scan.progress) && !scan.recordsPrunedTime;
  const sent =
    useGraphql(SentQuery, { scanId: scan.id }, { enabled }).data?.scan.exchanges.pageInfo.count ?? 0;
  return (
    <>
      <ScanState scan={scan} />
      {enabled && sent > 0 && (
        <Section title="What it had sent">
          <Muted>The last few dozen requests may be missing.</Muted>
          <RequestsTab scanId={scan.id} />
        </Section>
      )}
    </>
  );
}
