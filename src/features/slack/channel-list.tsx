import { AddRegular, ChatRegular, DeleteRegular, EditRegular, SendRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { SLACK_DIGESTS, SLACK_EVENT_LABELS } from '@/domain/slack';
import { type Action, useOffer } from '@/ui/action';
import { ActionButton } from '@/ui/action-button';
import { Chip } from '@/ui/chips/chip';
import { RiskChip } from '@/ui/chips/risk-chip';
import { confirm } from '@/ui/confirm';
import { Muted, Properties, Row, Section } from '@/ui/detail-frame';
import { EmptyState, Loaded } from '@/ui/states';
import { ChannelDialog } from './channel-dialog';
import { type Channel, ChannelsQuery, type Owner, ownerNames } from './channels';

const Test = graphql(`
  mutation TestSlackChannel($id: Int!) {
    testSlackIntegration(id: $id) {
      message
    }
  }
`);

const Delete = graphql(`
  mutation DeleteSlackChannel($id: Int!) {
    deleteSlackIntegration(id: $id) {
      result
    }
  }
`);

function ChannelCard({
  channel,
  owners,
  onEdit,
}: {
  channel: Channel;
  owners: Owner[];
  onEdit: () => void;
}): ReactNode {
  const { id, name, events, minimumRisk, ownerIds, digest } = channel;
  const test = useGraphqlMutation(Test, { success: 'Slack took the test message' });
  const deletion = useGraphqlMutation(Delete, {
    failure: 'Something went wrong while deleting the chat configuration',
    success: 'Channel deleted',
  });

  async function remove(): Promise<void> {
    const message =
      'Its log and any news that waits go with it, and rules that post to it stop doing so. The webhook stays in Slack.';
    if (await confirm({ title: `Delete ${name}?`, message, confirmLabel: 'Delete', danger: true }))
      deletion.mutate({ id });
  }
  const controls = (
    <Row>
      <ActionButton
        size="small"
        action={{
          label: 'Send a test',
          icon: <SendRegular />,
          disabled: test.isPending,
          run: () => test.mutate({ id }),
        }}
      />
      <ActionButton size="small" iconOnly action={{ label: 'Edit', icon: <EditRegular />, run: onEdit }} />
      <ActionButton
        size="small"
        iconOnly
        action={{ label: 'Delete', icon: <DeleteRegular />, run: remove }}
      />
    </Row>
  );
  return (
    <Section title={name} controls={controls}>
      <Properties
        values={{
          'Posts when': (
            <Row gap={4}>
              {events.map((event) => (
                <Chip key={event}>{SLACK_EVENT_LABELS[event]}</Chip>
              ))}
              {events.length === 0 && <Muted>An automation rule tells it to</Muted>}
            </Row>
          ),
          'Lowest rating': <RiskChip risk={minimumRisk} />,
          Owners: ownerNames(owners, ownerIds) || 'All assets',
          'Gathers news for': SLACK_DIGESTS[digest].label,
        }}
      />
    </Section>
  );
}

export function ChannelList(): ReactNode {
  const query = useGraphql(
    ChannelsQuery,
    {},
    { failure: 'Something went wrong while fetching the chat configurations' },
  );
  const [editing, setEditing] = useState<{ channel?: Channel }>();
  const add: Action = {
    label: 'Add a channel',
    icon: <AddRegular />,
    shortcut: 'c',
    primary: true,
    run: () => setEditing({}),
  };
  useOffer([add]);
  return (
    <Loaded query={query}>
      {({ slackIntegrations: channels, owners: { owners } }) => (
        <>
          {channels.length === 0 ? (
            <Section>
              <EmptyState title="No channels yet" icon={<ChatRegular />} action={add}>
                In Slack, create an app, switch on Incoming Webhooks and add one for a channel. Then paste its
                URL here.
              </EmptyState>
            </Section>
          ) : (
            <Section title="Channels" bare controls={<ActionButton action={add} />}>
              {channels.map((channel) => (
                <ChannelCard
                  key={channel.id}
                  channel={channel}
                  owners={owners}
                  onEdit={() => setEditing({ channel })}
                />
              ))}
            </Section>
          )}
          {editing && (
            <ChannelDialog channel={editing.channel} owners={owners} onClose={() => setEditing(undefined)} />
          )}
        </>
      )}
    </Loaded>
  );
}
