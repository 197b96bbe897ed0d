import { PrintRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useMe } from '@/api/me';
import { useGraphql } from '@/api/use-graphql';
import { PageHeader } from '@/ui/page-header';
import { Loaded } from '@/ui/states';
import { Dashboard } from './dashboard';
import { FirstSteps } from './first-steps';
import { PeriodSelect } from './period-select';
import { periodNamed } from './periods';

const UseQuery = graphql(`
  query PostureUse {
    tickets(numberElements: 1, orderBy: id) {
      pageInfo {
        count
      }
    }
    scans(numberElements: 1) {
      pageInfo {
        count
      }
    }
  }
`);

interface PostureViewProps {
  periodId: string | undefined;
  onPeriod: (id: string) => void;
}

export function PostureView({ periodId, onPeriod }: PostureViewProps): ReactNode {
  const organisation = useMe()?.organisation?.name;
  const period = periodNamed(periodId, new Date());
  const query = useGraphql(UseQuery, {});
  const inUse =
    query.data !== undefined && query.data.tickets.pageInfo.count + query.data.scans.pageInfo.count > 0;
  return (
    <>
      <PageHeader
        title="Security posture"
        description={inUse ? `${organisation} · ${period.label}` : organisation}
        actions={inUse ? [{ label: 'Print', icon: <PrintRegular />, run: () => print() }] : []}
      >
        {inUse && <PeriodSelect period={period} onChange={onPeriod} />}
      </PageHeader>
      <Loaded query={query}>{() => (inUse ? <Dashboard period={period} /> : <FirstSteps />)}</Loaded>
    </>
  );
}
