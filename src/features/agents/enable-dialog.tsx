import { Field, Select } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { Muted } from '@/ui/detail-frame';
import { FormDialog } from '@/ui/form-dialog';
import { Notice } from '@/ui/notice';
import { Loaded } from '@/ui/states';
import { type Agent, AgentQuery, targetsText } from './agents';
import { ArgumentField, asStored, type TypedArgument } from './argument-field';

const Enable = graphql(`
  mutation EnableAgent($key: String!, $version: String, $values: [AgentArgumentInput!]) {
    enableAgent(agentKey: $key, version: $version, arguments: $values) {
      __typename
    }
  }
`);

const LATEST = 'latest';

function firstChoice({ isOwn, use, version, latestVersion }: Agent): string {
  return isOwn && version === latestVersion && (use?.followsLatest ?? true) ? LATEST : (version ?? LATEST);
}

/** It opens on the version that the page shows. */
export function EnableDialog({ agent, onClose }: { agent: Agent; onClose: () => void }): ReactNode {
  const { key, name, isOwn, use, versions, latestVersion } = agent;
  const [version, setVersion] = useState(firstChoice(agent));
  const [typed, setTyped] = useState(new Map<string, TypedArgument>());
  const query = useGraphql(AgentQuery, { key, version: version === LATEST ? latestVersion : version });
  const enable = useGraphqlMutation(Enable, {
    quiet: true,
    success: use ? 'Settings saved' : 'Agent enabled',
    onSuccess: onClose,
  });
  const valueOf = (argument: Agent['arguments'][number]): TypedArgument =>
    typed.get(argument.name) ?? asStored(agent, argument);

  function save(): void {
    const values = query.data?.storeAgent.arguments.flatMap((argument) => {
      const { text, isSecret, isKept } = valueOf(argument);
      return isKept ? [] : [{ name: argument.name, value: text || null, isSecret }];
    });
    enable.mutate({ key, version, values });
  }

  return (
    <FormDialog
      title={use ? `Configure ${name}` : `Enable ${name}`}
      submitLabel={use ? 'Save' : 'Enable'}
      width={560}
      pending={enable.isPending || !query.data}
      error={enable.error}
      onSubmit={save}
      onClose={onClose}
    >
      <Muted>
        It runs in this organisation's scans ({targetsText((query.data?.storeAgent ?? agent).targets)}),
        unless a scan or a monitor leaves it out.
      </Muted>
      {!isOwn && (
        <Notice type="warning">
          Another organisation wrote it. It can send requests to what you scan, with the scan's login, and
          reaches nothing else.
        </Notice>
      )}
      <Field label="Version" hint={isOwn ? undefined : 'A later version runs only once you choose it here.'}>
        <Select value={version} onChange={(_event, { value }) => setVersion(value)}>
          {isOwn && <option value={LATEST}>Always the latest (now {latestVersion})</option>}
          {versions.map((one) => (
            <option key={one.version}>{one.version}</option>
          ))}
        </Select>
      </Field>
      <Loaded query={query}>
        {({ storeAgent }) =>
          storeAgent.arguments.map((argument) => (
            <ArgumentField
              key={argument.name}
              argument={argument}
              value={valueOf(argument)}
              onChange={(value) => setTyped(new Map(typed).set(argument.name, value))}
            />
          ))
        }
      </Loaded>
    </FormDialog>
  );
}
