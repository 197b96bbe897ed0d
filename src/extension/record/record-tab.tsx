import { Button } from '@fluentui/react-components';
import { RecordRegular, RecordStopRegular } from '@fluentui/react-icons';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, use } from 'react';
import { useHost } from '@/api/host-context';
import { uiRulePath } from '@/domain/ui-rule';
import { Muted, Stack } from '@/ui/detail-frame';
import { Notice } from '@/ui/notice';
import { PermissionsContext } from '@/ui/surroundings';
import { useFollowed } from '../panel/active-tab';
import { NotASite } from '../panel/not-a-site';
import { usePanelStyles } from '../panel/panel-styles';
import { targetOfUrl } from '../panel/target';
import { DeedList } from './deed-list';
import { recordAlsoOn, startRecording, stopRecording, useRecorder } from './recorder';
import { recordedOf } from './recording';
import { Review } from './review';

/** The browser asks for access only straight from a click, so the work starts before the mutation does. */
function AskingButton({ start, children }: { start: () => Promise<void>; children: ReactNode }): ReactNode {
  const { mutate, isPending, error } = useMutation({
    mutationFn: (work: Promise<void>) => work,
    meta: { quiet: true },
  });
  return (
    <>
      <Button
        appearance="primary"
        icon={<RecordRegular />}
        disabledFocusable={isPending}
        onClick={() => mutate(start())}
      >
        {children}
      </Button>
      {error && <Notice type="error">{error.message}</Notice>}
    </>
  );
}

function Start(): ReactNode {
  const styles = usePanelStyles();
  const host = useHost();
  const { tab } = useFollowed();
  const { savedId } = useRecorder();
  const mayWrite = use(PermissionsContext).includes('WRITE');
  const url = targetOfUrl(tab?.url)?.url;
  return (
    <>
      {savedId && (
        <>
          <Notice type="success">The rule is saved.</Notice>
          <Button onClick={() => host.openLink(uiRulePath(savedId))}>Try it in the portal</Button>
        </>
      )}
      {tab && url ? (
        <>
          <h1 className={styles.title}>{url.host}</h1>
          {mayWrite ? (
            <AskingButton start={() => startRecording(tab.id, url)}>Record</AskingButton>
          ) : (
            <Notice type="info">Your role cannot save UI automation rules.</Notice>
          )}
          <span>
            Log out, press Record, and log in once. Your steps become a UI automation rule, which scans
            repeat.
          </span>
          <Muted>
            The browser will ask for access to this site, which is handed back when you stop. Nothing is sent
            to Glacis until you save. Passwords go into test credentials, and never into the rule.
          </Muted>
        </>
      ) : (
        <NotASite />
      )}
    </>
  );
}

function Listening(): ReactNode {
  const { closedUrl, isHeard } = useRecorder();
  const closed = targetOfUrl(closedUrl)?.url;
  return (
    <>
      {closed ? (
        <>
          <Notice type="warning">The tab has moved to {closed.host}, where nothing is recorded yet.</Notice>
          <AskingButton start={() => recordAlsoOn(closed)}>Record there too</AskingButton>
        </>
      ) : (
        <Notice type="info">{isHeard ? 'Recording. Keep this panel open.' : 'Waiting for the page.'}</Notice>
      )}
      <Button icon={<RecordStopRegular />} onClick={stopRecording}>
        Stop
      </Button>
    </>
  );
}

export function RecordTab(): ReactNode {
  const styles = usePanelStyles();
  const { deeds, isRecording } = useRecorder();
  const site = deeds[0] && new URL(deeds[0].url).host;
  const recorded = recordedOf(deeds);
  return (
    <Stack gap={12} className={styles.page}>
      {site ? <h1 className={styles.title}>{site}</h1> : <Start />}
      {isRecording && (
        <>
          <Listening />
          <DeedList steps={recorded.steps} />
        </>
      )}
      {site && !isRecording && <Review recorded={recorded} site={site} />}
    </Stack>
  );
}
