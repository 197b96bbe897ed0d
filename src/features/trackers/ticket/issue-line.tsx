import { makeStyles, tokens } from '@fluentui/react-components';
import { LinkDismissRegular } from '@fluentui/react-icons';
import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { type IssueState, TRACKER_NAMES } from '@/domain/tracker';
import { ActionButton } from '@/ui/action-button';
import { Chip } from '@/ui/chips/chip';
import { confirm } from '@/ui/confirm';
import { Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { RelativeTime } from '@/ui/time';
import type { Tone } from '@/ui/tones';

export const IssueFragment = graphql(`
  fragment LinkedIssue on TicketMap {
    id
    kind
    integrationId
    state
    updateMode
    issueKey
    issueUrl
    issueState
    issueStatus
    syncTime
    syncing
    heldUpBy
    lastError
    target {
      label
    }
  }
`);

const Unlink = graphql(`
  mutation UnlinkTicketIssue($id: Int!) {
    unlinkTicketIssue(ticketMapId: $id) {
      result
    }
  }
`);

type Issue = ResultOf<typeof IssueFragment>;

const TONES: Record<IssueState, Tone> = { OPEN: 'blue', DONE: 'green', DECLINED: 'grey' };
const MODE_NOTES = { AUTOMATIC: '', PASSIVE: ' · read only', ON_DEMAND: ' · on demand' };

const useStyles = makeStyles({
  line: { display: 'flex', alignItems: 'center', gap: '8px' },
  name: { flexGrow: 1, whiteSpace: 'nowrap' },
  status: { minWidth: 0 },
  small: {
    fontSize: tokens.fontSizeBase200,
    color: tokens.colorNeutralForeground3,
    overflowWrap: 'anywhere',
  },
});

function statusOf({ state, syncing, lastError, issueState, issueStatus }: Issue): [Tone, string] {
  if (state === 'MISSING') return ['red', 'Missing'];
  if (state === 'CREATING') return lastError && !syncing ? ['red', 'Not created'] : ['grey', 'Creating'];
  return [TONES[issueState], issueStatus ?? 'Open'];
}

export function IssueLine({ issue }: { issue: Issue }): ReactNode {
  const styles = useStyles();
  const { id, kind, state, issueKey, issueUrl, syncTime, syncing, heldUpBy, lastError } = issue;
  const unlinking = useGraphqlMutation(Unlink);
  const vendor = TRACKER_NAMES[kind];
  const name = issueKey ?? 'New issue';
  const [tone, status] = statusOf(issue);

  async function unlink(): Promise<void> {
    const message = `Nothing changes in ${vendor}, and no route creates another issue for this ticket by itself.`;
    if (await confirm({ title: `Unlink ${issueKey ?? 'the new issue'}?`, message, confirmLabel: 'Unlink' }))
      unlinking.mutate({ id });
  }

  return (
    <Stack gap={2}>
      <div className={styles.line}>
        <span className={styles.name}>{issueUrl ? <Link to={issueUrl}>{name}</Link> : name}</span>
        <Chip tone={tone} title={status} className={styles.status}>
          {status}
        </Chip>
        <ActionButton
          iconOnly
          size="small"
          action={{ label: `Unlink ${name}`, icon: <LinkDismissRegular />, permission: 'WRITE', run: unlink }}
        />
      </div>
      <div className={styles.small}>
        {vendor} · {issue.target.label}
        {syncing
          ? ' · waiting to sync'
          : syncTime && (
              <>
                {' '}
                · synced <RelativeTime time={syncTime} />
              </>
            )}
        {MODE_NOTES[issue.updateMode]}
      </div>
      {state === 'MISSING' && (
        <Notice type="warning">
          It was deleted in {vendor}, or is hidden from the integration's account.
        </Notice>
      )}
      {heldUpBy && !(lastError && heldUpBy === 'FAILING') && (
        <Notice type="warning">
          The {vendor} integration is {heldUpBy.toLowerCase()}. An admin can see to it under Integrations.
        </Notice>
      )}
      {lastError && <Notice type="error">{lastError}</Notice>}
    </Stack>
  );
}
