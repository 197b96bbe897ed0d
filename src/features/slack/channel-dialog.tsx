import { Field, Input } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { DEFAULT_SLACK_SETTINGS, type SlackSettings } from '@/domain/slack';
import { FormDialog } from '@/ui/form-dialog';
import { type Channel, type Owner } from './channels';
import { NewsFields } from './news-fields';

const Create = graphql(`
  mutation CreateSlackChannel($input: SlackIntegrationInput!) {
    createSlackIntegration(input: $input) {
      slackIntegration {
        id
      }
    }
  }
`);

const Update = graphql(`
  mutation UpdateSlackChannel($id: Int!, $input: SlackIntegrationInput!) {
    updateSlackIntegration(id: $id, input: $input) {
      slackIntegration {
        id
      }
    }
  }
`);

interface ChannelDialogProps {
  /** Left out for a new one. */
  channel?: Channel;
  owners: Owner[];
  onClose: () => void;
}

export function ChannelDialog({ channel, owners, onClose }: ChannelDialogProps): ReactNode {
  const [name, setName] = useState(channel?.name ?? '');
  const [webhookUrl, setWebhookUrl] = useState('');
  const [settings, setSettings] = useState<SlackSettings>(channel ?? DEFAULT_SLACK_SETTINGS);
  const creation = useGraphqlMutation(Create, {
    quiet: true,
    success: 'Channel added',
    failure: 'Something went wrong while creating the chat integration',
    onSuccess: onClose,
  });
  const update = useGraphqlMutation(Update, {
    quiet: true,
    success: 'Channel saved',
    failure: 'Something went wrong while updating the chat configuration',
    onSuccess: onClose,
  });
  const { events, minimumRisk, ownerIds, digest } = settings;
  const input = { name, webhookUrl, events, minimumRisk, ownerIds, digest };
  const { isPending, error } = channel ? update : creation;
  return (
    <FormDialog
      title={channel ? 'Edit the channel' : 'Add a Slack channel'}
      submitLabel={channel ? 'Save' : 'Add'}
      width={620}
      pending={isPending}
      error={error}
      onSubmit={() => (channel ? update.mutate({ id: channel.id, input }) : creation.mutate({ input }))}
      onClose={onClose}
    >
      <Field label="Name" required>
        <Input value={name} placeholder="#security" onChange={(_event, { value }) => setName(value)} />
      </Field>
      <Field
        label="Webhook URL"
        required={!channel}
        hint="From your Slack app, under Incoming Webhooks. It is a secret, and is never shown again."
      >
        <Input
          value={webhookUrl}
          autoComplete="off"
          spellCheck={false}
          placeholder={
            channel
              ? `${channel.origin}/… is stored. Leave empty to keep it.`
              : 'https://hooks.slack.com/services/…'
          }
          onChange={(_event, { value }) => setWebhookUrl(value)}
        />
      </Field>
      <NewsFields
        settings={settings}
        owners={owners}
        onChange={(change) => setSettings({ ...settings, ...change })}
      />
    </FormDialog>
  );
}
