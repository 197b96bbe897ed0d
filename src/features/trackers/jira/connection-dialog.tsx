import { Field, Input, Textarea } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { FormDialog } from '@/ui/form-dialog';
import { Notice } from '@/ui/notice';
import type { Configuration } from './configuration';

const Configure = graphql(`
  mutation ConfigureJira($input: JiraConfigurationInput!) {
    configureJira(input: $input) {
      configuration {
        id
      }
    }
  }
`);

export function ConnectionDialog({
  saved,
  onClose,
}: {
  saved?: Configuration;
  onClose: () => void;
}): ReactNode {
  const [workspaceUrl, setWorkspaceUrl] = useState(saved?.workspaceUrl ?? '');
  const [username, setUsername] = useState(saved?.username ?? '');
  const [apiKey, setApiKey] = useState('');
  const [declining, setDeclining] = useState(saved?.decliningNames.join('\n'));
  const saving = useGraphqlMutation(Configure, {
    quiet: true,
    success: 'Connected to Jira',
    onSuccess: onClose,
  });
  const keepsToken = workspaceUrl === saved?.workspaceUrl;

  return (
    <FormDialog
      title={saved ? 'Edit the connection' : 'Connect Jira'}
      submitLabel="Test and save"
      width={560}
      pending={saving.isPending}
      error={saving.error}
      onSubmit={() =>
        saving.mutate({ input: { workspaceUrl, username, apiKey, decliningNames: declining?.split('\n') } })
      }
      onClose={onClose}
    >
      <Field label="Jira URL" required hint="The address of any page of your Jira will do.">
        <Input
          type="url"
          placeholder="https://example.atlassian.net"
          value={workspaceUrl}
          onChange={(_event, { value }) => setWorkspaceUrl(value)}
        />
      </Field>
      {/^\s*http:/i.test(workspaceUrl) && (
        <Notice type="warning">Over http, the token travels unencrypted.</Notice>
      )}
      <Field
        label="Email address or user name"
        hint="Leave it empty for a personal access token of Data Center."
      >
        <Input autoComplete="off" value={username} onChange={(_event, { value }) => setUsername(value)} />
      </Field>
      <Field
        label="Token"
        required={!keepsToken}
        hint={
          keepsToken
            ? 'Leave it empty to keep the stored one.'
            : 'An API token on Cloud, or a personal access token on Data Center. It is never shown again.'
        }
      >
        <Input
          type="password"
          autoComplete="new-password"
          value={apiKey}
          onChange={(_event, { value }) => setApiKey(value)}
        />
      </Field>
      {saved && (
        <Field
          label="Closed without a fix"
          hint="Resolutions or statuses, one on each line. An issue closed as one of these asks for an exception, and does not mark its ticket Fixed."
        >
          <Textarea
            rows={5}
            resize="vertical"
            value={declining}
            onChange={(_event, { value }) => setDeclining(value)}
          />
        </Field>
      )}
    </FormDialog>
  );
}
