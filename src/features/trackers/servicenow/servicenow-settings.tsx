import { AddRegular, PlugConnectedRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { useGraphql } from '@/api/use-graphql';
import { ActionButton } from '@/ui/action-button';
import { Row, Section, Stack } from '@/ui/detail-frame';
import { EmptyState, Loaded } from '@/ui/states';
import { TabBar } from '@/ui/tab-bar';
import { TrackerRoutes } from '../routes/tracker-routes';
import { type Configuration, ConfigurationsQuery } from './configurations';
import { InstanceDialog } from './instance-dialog';
import { InstanceSection } from './instance-section';
import { INCIDENTS, TableField } from './table-field';

function Instances({ all, onAdd }: { all: Configuration[]; onAdd: () => void }): ReactNode {
  const [chosenId, setChosenId] = useState<number>();
  const shown = all.find(({ id }) => id === chosenId) ?? all.at(-1);
  if (!shown) {
    const connect = { label: 'Connect ServiceNow', primary: true, run: onAdd };
    return (
      <Section>
        <EmptyState title="ServiceNow is not connected" icon={<PlugConnectedRegular />} action={connect}>
          Give the address of your instance and an account there. Nothing is created until you add a route.
        </EmptyState>
      </Section>
    );
  }
  return (
    <>
      <Row>
        <TabBar
          label="Instances"
          tabs={all.map(({ id, name }) => ({ id: String(id), label: name }))}
          selected={String(shown.id)}
          onSelect={(id) => setChosenId(Number(id))}
        />
        <ActionButton
          appearance="subtle"
          action={{ label: 'Add an instance', icon: <AddRegular />, run: onAdd }}
        />
      </Row>
      <Stack key={shown.id}>
        <InstanceSection configuration={shown} />
        <TrackerRoutes
          integrationId={shown.id}
          defaultTarget={INCIDENTS}
          targetFields={(target, onChange) => (
            <TableField integrationId={shown.id} target={target} onChange={onChange} />
          )}
        />
      </Stack>
    </>
  );
}

export function ServiceNowSettings(): ReactNode {
  const [adding, setAdding] = useState(false);
  return (
    <>
      <Loaded query={useGraphql(ConfigurationsQuery, {})}>
        {({ serviceNowConfigurations: all }) => (
          // A new instance is shown as soon as it is added.
          <Instances key={all.length} all={all} onAdd={() => setAdding(true)} />
        )}
      </Loaded>
      {adding && <InstanceDialog onClose={() => setAdding(false)} />}
    </>
  );
}
