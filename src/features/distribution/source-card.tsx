import { DeleteRegular, EditRegular, KeyResetRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { useGraphqlMutation } from '@/api/use-graphql';
import { curlLines } from '@/domain/distribution';
import { monitorPath } from '@/domain/monitor';
import type { Action } from '@/ui/action';
import { ActionButton } from '@/ui/action-button';
import { confirm } from '@/ui/confirm';
import { CopyButton } from '@/ui/copy-button';
import { Muted, Properties, Row, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { CodeBlock } from '@/ui/text/code-block';
import { type AppIntegration, DeleteAppIntegration, type Issued, ReplaceToken } from './queries';

interface SourceCardProps {
  source: AppIntegration;
  onEdit: () => void;
  onIssued: (issued: Issued) => void;
}

function monitoringOf({ monitor, monitorId }: AppIntegration): ReactNode {
  if (!monitor) return <Muted>Off</Muted>;
  return monitorId ? (
    <Link to={monitorPath(monitorId)}>Its monitor</Link>
  ) : (
    'A monitor is made with the next build'
  );
}

export function SourceCard({ source, onEdit, onIssued }: SourceCardProps): ReactNode {
  const { id, name, hosts, webhookUrl } = source;
  const replacement = useGraphqlMutation(ReplaceToken, {
    failure: 'Something went wrong while updating the app configuration',
    onSuccess: ({ issued }) => onIssued(issued),
  });
  const deletion = useGraphqlMutation(DeleteAppIntegration, {
    failure: 'Something went wrong while deleting the app configuration',
    success: 'Integration deleted',
  });
  const actions: Action[] = [
    { label: 'Edit', icon: <EditRegular />, run: onEdit },
    {
      label: 'Replace token',
      icon: <KeyResetRegular />,
      run: async () => {
        const message = 'The present token and signing secret stop working at once.';
        if (
          await confirm({
            title: `Replace the token of ${name}?`,
            message,
            confirmLabel: 'Replace',
            danger: true,
          })
        )
          replacement.mutate({ id });
      },
    },
    {
      label: 'Delete',
      icon: <DeleteRegular />,
      run: async () => {
        const message = 'Its token stops working, and its log is deleted. Its scans and its monitor stay.';
        if (await confirm({ title: `Delete ${name}?`, message, confirmLabel: 'Delete', danger: true }))
          deletion.mutate({ id });
      },
    },
  ];
  const lines = curlLines(source);
  return (
    <Section
      title={name}
      controls={
        <Row>
          {actions.map((action) => (
            <ActionButton key={action.label} action={action} size="small" />
          ))}
        </Row>
      }
    >
      <Properties
        values={{
          'Scan profile': source.scanProfile,
          'Download hosts': hosts.join(', ') || <Muted>None, so only uploads work</Muted>,
          'Download login': source.downloadLoginOrigin && `Sent to ${source.downloadLoginOrigin}`,
          Monitoring: monitoringOf(source),
          Webhook: (
            <>
              {webhookUrl} <CopyButton text={webhookUrl} label="Copy the webhook's address" />
            </>
          ),
        }}
      />
      <CodeBlock caption="Upload a build" code={lines.upload} />
      {hosts.length > 0 && (
        <CodeBlock caption="Or announce one, which Glacis downloads from $BUILD_URL" code={lines.webhook} />
      )}
    </Section>
  );
}
