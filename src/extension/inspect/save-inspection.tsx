import { Button } from '@fluentui/react-components';
import { SaveRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { usePermission } from '@/api/me';
import { useGraphqlMutation } from '@/api/use-graphql';
import { watchJob } from '@/api/watched-jobs';
import { alerts } from '@/ui/alerts';
import { Row, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { CodeBlock } from '@/ui/text/code-block';
import { usePanelStyles } from '../panel/panel-styles';
import type { Inspected } from './inspect-page';
import { useLastInspection } from './last-inspection';

/** A scan speaks of the moment it is saved, and an old result could reopen what has since been fixed. */
const FRESH_MINUTES = 15;

const Save = graphql(`
  mutation SaveInspection($inspection: String!) {
    saveInspection(inspection: $inspection) {
      scan {
        id
        job {
          id
        }
      }
    }
  }
`);

export function SaveInspection({ inspected: { inspection, time } }: { inspected: Inspected }): ReactNode {
  const styles = usePanelStyles();
  const { scanId } = useLastInspection();
  const [shown, setShown] = useState(false);
  const { mutate, isPending } = useGraphqlMutation(Save, {
    onSuccess: ({ saveInspection: { scan } }) => {
      useLastInspection.setState({ scanId: scan.id });
      if (scan.job) watchJob(scan.job.id, { download: false });
    },
  });
  const save = (): void => {
    if (Date.now() - time.getTime() < FRESH_MINUTES * 60_000)
      mutate({ inspection: JSON.stringify(inspection) });
    else alerts.error(`This result is over ${FRESH_MINUTES} minutes old. Inspect the page again, then save.`);
  };

  if (!usePermission('WRITE')) return null;
  if (scanId) {
    return (
      <Notice type="success">
        Saved.{' '}
        <Link to={`/scan/${scanId}`} appearance="inline">
          Open the scan
        </Link>
      </Notice>
    );
  }
  return (
    <Stack gap={8}>
      <Row gap={4}>
        <Button appearance="primary" icon={<SaveRegular />} disabledFocusable={isPending} onClick={save}>
          Save as a scan
        </Button>
        <Button appearance="subtle" aria-expanded={shown} onClick={() => setShown(!shown)}>
          What is sent
        </Button>
      </Row>
      <span className={styles.small}>
        Saving adds the host to the inventory and opens tickets. It sends addresses without their queries,
        security headers, and cookie names and flags.
      </span>
      {shown && <CodeBlock code={JSON.stringify(inspection, null, 2)} />}
    </Stack>
  );
}
