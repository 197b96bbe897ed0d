import { Button } from '@fluentui/react-components';
import { DataTrendingRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { usePermission } from '@/api/me';
import { Row, Section } from '@/ui/detail-frame';
import { useAnchor } from '@/ui/link';
import { EmptyState } from '@/ui/states';

export function FirstSteps(): ReactNode {
  const anchor = useAnchor();
  const canWrite = usePermission('WRITE');
  return (
    <Section>
      <EmptyState title="Your posture starts with a scan" icon={<DataTrendingRegular />}>
        Scan an app, a site or a network, or import the report of another tool. This page then shows what is
        open, what is overdue, how fast it gets fixed, and which assets carry the most risk.
        {canWrite && (
          <div style={{ display: 'flex', justifyContent: 'center', marginTop: 16 }}>
            <Row>
              <Button as="a" role="link" appearance="primary" {...anchor('/scan/new')}>
                Start your first scan
              </Button>
              <Button as="a" role="link" {...anchor('/scan/import')}>
                Import a report
              </Button>
            </Row>
          </div>
        )}
      </EmptyState>
    </Section>
  );
}
