import { Button, Spinner } from '@fluentui/react-components';
import { DocumentSearchRegular } from '@fluentui/react-icons';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Refusal } from '@/domain/errors';
import { Muted, Stack } from '@/ui/detail-frame';
import { Notice } from '@/ui/notice';
import { useFollowed } from '../panel/active-tab';
import { NotASite } from '../panel/not-a-site';
import { usePanelStyles } from '../panel/panel-styles';
import { targetOfUrl } from '../panel/target';
import { askSiteAccess, inspectPage } from './inspect-page';
import { InspectionResult } from './inspection-result';
import { useLastInspection } from './last-inspection';

function InspectButton({ tabId, url, again }: { tabId: number; url: URL; again: boolean }): ReactNode {
  const { mutate, isPending, error } = useMutation({
    mutationFn: async (allowed: Promise<boolean>) => {
      if (!(await allowed)) throw new Refusal(`Without access to ${url.hostname}, the page cannot be read.`);
      useLastInspection.setState({ inspected: await inspectPage(tabId), scanId: undefined });
    },
    meta: { quiet: true },
  });
  return (
    <>
      <Button
        appearance={again ? 'secondary' : 'primary'}
        icon={isPending ? <Spinner size="extra-tiny" aria-hidden /> : <DocumentSearchRegular />}
        disabledFocusable={isPending}
        onClick={() => mutate(askSiteAccess(url))}
      >
        {again ? 'Inspect again' : 'Inspect this page'}
      </Button>
      {error && <Notice type="error">{error.message}</Notice>}
    </>
  );
}

export function InspectTab(): ReactNode {
  const styles = usePanelStyles();
  const { tab } = useFollowed();
  const { inspected } = useLastInspection();
  const url = targetOfUrl(tab?.url)?.url;
  const current = inspected?.tabUrl === tab?.url;
  return (
    <Stack className={styles.page}>
      {tab && url ? (
        <Stack gap={10}>
          <div>
            <h1 className={styles.title}>{url.host}</h1>
            <div className={styles.small}>{url.pathname}</div>
          </div>
          <InspectButton key={url.href} tabId={tab.id} url={url} again={current} />
        </Stack>
      ) : (
        <NotASite />
      )}
      {inspected && <InspectionResult inspected={inspected} current={current} />}
      {!inspected && url && (
        <Stack gap={10}>
          <span>
            Checks the page as you see it, logged in: its headers, cookie flags, content policy, mixed
            content, forms, scripts and third parties.
          </span>
          <Muted>
            The browser will ask for access to this site. The checks run here, and nothing is sent to Glacis
            unless you save the result. Cookie and token values never are.
          </Muted>
        </Stack>
      )}
    </Stack>
  );
}
