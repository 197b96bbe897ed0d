import { Switch } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { Chip } from '@/ui/chips/chip';
import { Muted, Properties, Row, Stack } from '@/ui/detail-frame';
import { FormDialog } from '@/ui/form-dialog';
import { SettingCard } from './setting-card';
import type { DialogProps, SettingsProps } from './settings-query';

const TITLE = 'Outside services';

const UpdateServices = graphql(`
  mutation UpdateOutsideServices($names: [String!]!) {
    updateOutsideServices(names: $names) {
      settings {
        isOffline
      }
    }
  }
`);

function ServicesDialog({ settings: { services }, onClose }: DialogProps): ReactNode {
  const [names, setNames] = useState(services.filter(({ isOn }) => isOn).map(({ name }) => name));
  const update = useGraphqlMutation(UpdateServices, {
    quiet: true,
    success: 'Services saved',
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={TITLE}
      submitLabel="Save"
      width={540}
      pending={update.isPending}
      error={update.error}
      onSubmit={() => update.mutate({ names })}
      onClose={onClose}
    >
      <Stack gap={0}>
        {services.map(({ name, label, description }) => (
          <Switch
            key={name}
            label={
              <>
                {label} <Muted>{description}</Muted>
              </>
            }
            checked={names.includes(name)}
            onChange={(_event, { checked }) =>
              setNames(checked ? [...names, name] : names.filter((one) => one !== name))
            }
          />
        ))}
      </Stack>
      <Muted>
        A service learns the names that it is asked about. An organisation that has chosen its own sources of
        discovery keeps them.
      </Muted>
    </FormDialog>
  );
}

export function ServicesCard({ settings }: SettingsProps): ReactNode {
  const [editing, setEditing] = useState(false);
  const { services, isOffline, locks } = settings;
  const switchedOn = (isOfKind: (service: (typeof services)[number]) => boolean): ReactNode => {
    const on = services.filter((service) => service.isOn && isOfKind(service));
    if (on.length === 0) return 'Off';
    return (
      <Row gap={6}>
        {on.map(({ name, label }) => (
          <Chip key={name} tone="green">
            {label}
          </Chip>
        ))}
      </Row>
    );
  };
  return (
    <SettingCard title={TITLE} lock={locks.services} onEdit={() => setEditing(true)}>
      {isOffline ? (
        <span>All are off. The server contacts no third party.</span>
      ) : (
        <Properties
          values={{
            'App stores': switchedOn(({ isStore }) => isStore),
            'Discovery, by default': switchedOn(({ isStore, isFeed }) => !isStore && !isFeed),
            'Threat feeds': switchedOn(({ isFeed }) => isFeed),
          }}
        />
      )}
      {editing && <ServicesDialog settings={settings} onClose={() => setEditing(false)} />}
    </SettingCard>
  );
}
