import { Checkbox, Field, Input, Select, Textarea } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { useGraphqlMutation } from '@/api/use-graphql';
import { PROFILES_OF } from '@/domain/scan';
import { FormDialog } from '@/ui/form-dialog';
import { type AppIntegration, CreateAppIntegration, type Issued, UpdateAppIntegration } from './queries';

interface SourceDialogProps {
  /** Missing for a new one. */
  source?: AppIntegration;
  onCreated: (issued: Issued) => void;
  onClose: () => void;
}

export function SourceDialog({ source, onCreated, onClose }: SourceDialogProps): ReactNode {
  const savedOrigin = source?.downloadLoginOrigin ?? '';
  const [draft, setDraft] = useState({
    name: source?.name ?? '',
    hosts: source?.hosts.join('\n') ?? '',
    scanProfile: source?.scanProfile ?? PROFILES_OF.app[0],
    monitor: source?.monitor ?? true,
    logsIn: savedOrigin !== '',
    origin: savedOrigin,
    authorization: '',
  });
  const creation = useGraphqlMutation(CreateAppIntegration, {
    quiet: true,
    failure: 'Something went wrong while creating the app integration',
    onSuccess: ({ issued }) => onCreated(issued),
  });
  const update = useGraphqlMutation(UpdateAppIntegration, {
    quiet: true,
    success: 'Integration saved',
    failure: 'Something went wrong while updating the app configuration',
    onSuccess: onClose,
  });
  const typed = (
    name: 'name' | 'hosts' | 'scanProfile' | 'origin' | 'authorization',
  ): { value: string; onChange: (event: unknown, data: { value: string }) => void } => ({
    value: draft[name],
    onChange: (_event, { value }) => setDraft({ ...draft, [name]: value }),
  });

  function save(): void {
    const { name, scanProfile, monitor, logsIn, origin, authorization } = draft;
    const keepsLogin = savedOrigin !== '' && origin === savedOrigin && authorization === '';
    const login = keepsLogin ? undefined : { origin, authorization };
    const input = {
      name,
      scanProfile,
      monitor,
      hosts: draft.hosts.split(/[\s,]+/),
      downloadLogin: logsIn ? login : null,
    };
    if (source) update.mutate({ id: source.id, input });
    else creation.mutate({ input });
  }

  const { isPending, error } = source ? update : creation;
  return (
    <FormDialog
      title={source ? `Edit ${source.name}` : 'New app integration'}
      submitLabel={source ? 'Save' : 'Create'}
      width={540}
      pending={isPending}
      error={error}
      onSubmit={save}
      onClose={onClose}
    >
      <Field label="Name" required>
        <Input {...typed('name')} maxLength={100} placeholder="Beta builds" />
      </Field>
      <Field
        label="Download hosts"
        hint="One on each line, such as builds.example.com or *.example.com. A webhook's link, and each redirect, must stay on them. Uploads need none."
      >
        <Textarea {...typed('hosts')} rows={2} resize="vertical" spellCheck={false} />
      </Field>
      <Field label="Scan profile">
        <Select {...typed('scanProfile')}>
          {PROFILES_OF.app.map((profile) => (
            <option key={profile}>{profile}</option>
          ))}
        </Select>
      </Field>
      <div>
        <Checkbox
          label="Add each app to a nightly monitor"
          checked={draft.monitor}
          onChange={(_event, { checked }) => setDraft({ ...draft, monitor: checked === true })}
        />
        <br />
        <Checkbox
          label="Downloads need a login"
          checked={draft.logsIn}
          onChange={(_event, { checked }) => setDraft({ ...draft, logsIn: checked === true })}
        />
      </div>
      {draft.logsIn && (
        <>
          <Field label="Send the login to" required hint="No other scheme, host or port is sent it.">
            <Input {...typed('origin')} placeholder="https://builds.example.com" />
          </Field>
          <Field label="Authorization header" required hint="Its whole value, such as Bearer and a token.">
            <Input
              {...typed('authorization')}
              type="password"
              autoComplete="off"
              placeholder={
                savedOrigin && draft.origin === savedOrigin ? 'Stored. Leave empty to keep it.' : undefined
              }
            />
          </Field>
        </>
      )}
    </FormDialog>
  );
}
