import { Link, makeStyles } from '@fluentui/react-components';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { Notice } from '@/ui/notice';

const POLL_MS = 2000;

const DemoQuery = graphql(`
  query Demo {
    serverInfo {
      demo {
        zone
        siteUrl
        jobsLeft
      }
    }
  }
`);

const useStyles = makeStyles({ notice: { marginBottom: '16px' } });

/** Says that this is the demo, and refreshes the page's data as its results come in. */
export function DemoNotice(): ReactNode {
  const styles = useStyles();
  const client = useQueryClient();
  const demo = useGraphql(
    DemoQuery,
    {},
    { poll: (data) => (data?.serverInfo.demo?.jobsLeft ? POLL_MS : false) },
  ).data?.serverInfo.demo;
  const jobsLeft = demo?.jobsLeft;
  const shown = useRef(jobsLeft);
  useEffect(() => {
    if (shown.current && shown.current !== jobsLeft) void client.invalidateQueries();
    shown.current = jobsLeft;
  }, [client, jobsLeft]);

  if (!demo) return null;
  return (
    <Notice type="info" className={styles.notice}>
      <strong>Demo.</strong> {demo.zone} is a made-up company whose servers run beside Glacis, on loopback.{' '}
      {demo.jobsLeft > 0 && 'It is being discovered and scanned now. '}
      <Link inline href={demo.siteUrl} target="_blank" rel="noreferrer">
        Open its shop
      </Link>
    </Notice>
  );
}
