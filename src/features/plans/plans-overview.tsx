import { ProgressBar } from '@fluentui/react-components';
import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { usePermission } from '@/api/me';
import { useGraphql } from '@/api/use-graphql';
import { PRODUCT_WORDS } from '@/domain/catalogue';
import { FEATURE_LABELS } from '@/domain/feature';
import { PLANS_PATH } from '@/domain/plan';
import { CardGrid } from '@/ui/card-grid';
import { Chip } from '@/ui/chips/chip';
import { Muted, Row, Section, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { EmptyState, Loaded } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { LocalTable } from '@/ui/table/local-table';
import { monthName } from './months';
import { PlanList } from './plan-list';

const SummaryQuery = graphql(`
  query PlanSummary {
    summaryPlans(allOrgs: false) {
      isBillingEnabled
      features
      slotUsage {
        productType
        used
        total
      }
      usageHistory {
        month
        mobile
        web
        network
      }
    }
  }
`);

type Summary = ResultOf<typeof SummaryQuery>['summaryPlans'][number];

const number = (value: number): string => value.toLocaleString('en');

const HISTORY: Column<Summary['usageHistory'][number]>[] = [
  { id: 'month', header: 'Month', cell: ({ month }) => monthName(month) },
  { id: 'mobile', header: 'Applications', width: 100, align: 'end', cell: ({ mobile }) => number(mobile) },
  { id: 'web', header: 'Web apps', width: 84, align: 'end', cell: ({ web }) => number(web) },
  { id: 'network', header: 'Asset-days', width: 92, align: 'end', cell: ({ network }) => number(network) },
];

function Meter({ productType, used, total }: Summary['slotUsage'][number]): ReactNode {
  const { name, unit, per } = PRODUCT_WORDS[productType];
  return (
    <Section title={name}>
      <div>
        <b style={{ fontSize: 24, lineHeight: '32px' }}>{number(used)}</b>{' '}
        {total !== null && `of ${number(total)} `}
        <Muted>{`${unit}${(total ?? used) === 1 ? '' : 's'} ${per === 'day' ? 'today' : 'this month'}`}</Muted>
      </div>
      {total ? (
        <ProgressBar
          aria-label={`${name} slots in use`}
          thickness="large"
          color={used >= total ? 'warning' : 'brand'}
          value={Math.min(used / total, 1)}
        />
      ) : null}
    </Section>
  );
}

function Standing({ isBillingEnabled, slotUsage, features }: Summary): ReactNode {
  if (!isBillingEnabled)
    return (
      <Notice type="success">
        Everything is unlocked. This server does not sell plans, and sets no limit on slots.
      </Notice>
    );
  if (slotUsage.every(({ total }) => !total))
    return (
      <Notice type="warning">
        This organisation has no plan in force, so it cannot start scans. All its data stays open.
      </Notice>
    );
  return (
    <Row>
      <Muted>Included:</Muted>
      {['Scans', ...features.map((feature) => FEATURE_LABELS[feature])].map((label) => (
        <Chip key={label} tone="teal">
          {label}
        </Chip>
      ))}
    </Row>
  );
}

export function PlansOverview(): ReactNode {
  const isAdmin = usePermission('ADMIN');
  return (
    <Loaded query={useGraphql(SummaryQuery, {})}>
      {({ summaryPlans: [summary] }) =>
        summary && (
          <Stack>
            <Standing {...summary} />
            <CardGrid width={260}>
              {summary.slotUsage.map((usage) => (
                <Meter key={usage.productType} {...usage} />
              ))}
            </CardGrid>
            {isAdmin && <PlanList />}
            <Section bare title="Usage history" controls={<Link to={`${PLANS_PATH}/assets`}>By asset</Link>}>
              <LocalTable
                label="Usage history"
                columns={HISTORY}
                items={summary.usageHistory}
                linkOf={({ month }) => `${PLANS_PATH}/assets?month=${month}`}
                empty={<EmptyState title="Nothing was scanned in the last twelve months" />}
              />
            </Section>
          </Stack>
        )
      }
    </Loaded>
  );
}
