import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { ALERT_STATUS_LABELS, ALERTS_PATH } from '@/domain/server-alert';
import { DetailFrame, Muted, Properties, Row, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { PageHeader } from '@/ui/page-header';
import { CodeBlock } from '@/ui/text/code-block';
import { formatDateTime } from '@/ui/time';
import { AlertStatusChip, useAlertActions } from './alert-status';

export const AlertQuery = graphql(`
  query ProductionAlert($alertId: Int!) {
    productionAlert(alertId: $alertId) {
      id
      alertStatus
      component
      description
      detail
      count
      scanIds
      universeIds
      firstTime
      lastTime
      statusTime
      statusBy
    }
  }
`);

/** Each leads to all alerts about it. */
function related(filter: string, ids: number[]): ReactNode {
  if (ids.length === 0) return null;
  return (
    <Row>
      {ids.map((id) => (
        <Link key={id} to={`${ALERTS_PATH}?${filter}=${id}`}>
          {id}
        </Link>
      ))}
    </Row>
  );
}

export function AlertView({ alert }: { alert: ResultOf<typeof AlertQuery>['productionAlert'] }): ReactNode {
  const { id, alertStatus, component, description, detail, count, statusTime, statusBy } = alert;
  const actions = useAlertActions()([alert]);
  const properties = {
    Component: component,
    Count: count.toLocaleString('en'),
    'First seen': formatDateTime(alert.firstTime),
    'Last seen': formatDateTime(alert.lastTime),
    'Scan ID': related('scanId', alert.scanIds),
    'Universe ID': related('universeId', alert.universeIds),
    [ALERT_STATUS_LABELS[alertStatus]]:
      statusTime && `${formatDateTime(statusTime)}${statusBy ? `, by ${statusBy}` : ''}`,
  };
  return (
    <>
      <PageHeader
        title={`Alert ${id}`}
        trail={[{ label: 'Alerts', to: ALERTS_PATH }]}
        chips={<AlertStatusChip status={alertStatus} />}
        actions={actions}
      />
      <DetailFrame
        aside={
          <Section title="Details">
            <Properties values={properties} />
          </Section>
        }
      >
        <Section title={description}>
          {detail && <CodeBlock caption="The latest occurrence" code={detail} />}
          <Muted>
            An error's own message may quote a request, so only the server log has it. Failed jobs can be
            retried under{' '}
            <Link to="/admin/fixit" appearance="inline">
              Fix it
            </Link>
            .
          </Muted>
        </Section>
      </DetailFrame>
    </>
  );
}
