import { AddRegular, PhoneUpdateRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { useGraphql } from '@/api/use-graphql';
import { type Action, useOffer } from '@/ui/action';
import { ActionButton } from '@/ui/action-button';
import { Row, Section } from '@/ui/detail-frame';
import { EmptyState, Loaded } from '@/ui/states';
import { type AppIntegration, AppIntegrationsQuery, type Issued } from './queries';
import { SourceCard } from './source-card';
import { SourceDialog } from './source-dialog';
import { TokenDialog } from './token-dialog';

export function SourceList(): ReactNode {
  const query = useGraphql(
    AppIntegrationsQuery,
    {},
    { failure: 'Something went wrong while fetching the app configurations' },
  );
  const [dialog, setDialog] = useState<{ source?: AppIntegration } | { issued: Issued }>();
  const close = (): void => setDialog(undefined);
  const showToken = (issued: Issued): void => setDialog({ issued });
  const add: Action = {
    label: 'Add integration',
    icon: <AddRegular />,
    shortcut: 'c',
    run: () => setDialog({}),
  };
  useOffer([add]);
  return (
    <>
      <Loaded query={query}>
        {({ appIntegrations: sources }) =>
          sources.length === 0 ? (
            <Section>
              <EmptyState
                title="No builds arrive yet"
                icon={<PhoneUpdateRegular />}
                action={{ ...add, primary: true }}
              >
                Get an address and a token, with which Appcircle or any pipeline sends each new build here.
              </EmptyState>
            </Section>
          ) : (
            <>
              {sources.map((source) => (
                <SourceCard
                  key={source.id}
                  source={source}
                  onEdit={() => setDialog({ source })}
                  onIssued={showToken}
                />
              ))}
              <Row>
                <ActionButton action={add} />
              </Row>
            </>
          )
        }
      </Loaded>
      {dialog &&
        ('issued' in dialog ? (
          <TokenDialog issued={dialog.issued} onClose={close} />
        ) : (
          <SourceDialog source={dialog.source} onCreated={showToken} onClose={close} />
        ))}
    </>
  );
}
