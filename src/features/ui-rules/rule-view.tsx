import { Select } from '@fluentui/react-components';
import { DeleteRegular, EditRegular, PlayRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { useHost } from '@/api/host-context';
import { PLATFORM_LABELS, PURPOSE_LABELS, UI_RULES_PATH, uiRulePath } from '@/domain/ui-rule';
import { DetailFrame, Muted, Properties, Section } from '@/ui/detail-frame';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { formatDateTime, RelativeTime } from '@/ui/time';
import { type Rule, UI_RULES_CRUMB } from './queries';
import type { CredentialField } from './rule-form';
import { StepWords } from './step-words';
import { TrialDialog } from './trial-dialog';
import { TrialResult } from './trial-result';
import { useDeleteRule } from './use-delete-rule';

function Trials({ rule: { trials, modifiedTime } }: { rule: Rule }): ReactNode {
  const [chosenId, choose] = useState<number>();
  const shown = trials.find(({ id }) => id === chosenId) ?? trials[0];
  const history = trials.length > 1 && (
    <Select
      size="small"
      aria-label="Trial run"
      value={shown?.id}
      onChange={(_event, { value }) => choose(Number(value))}
    >
      {trials.map(({ id, createdTime }) => (
        <option key={id} value={id}>
          {formatDateTime(createdTime)}
        </option>
      ))}
    </Select>
  );
  return (
    <Section title="Trial run" controls={history}>
      {shown && shown.createdTime < modifiedTime && (
        <Notice type="info">The rule was saved after this trial.</Notice>
      )}
      {shown ? (
        <TrialResult key={shown.id} id={shown.id} />
      ) : (
        <Muted>
          None yet. A trial follows the steps as a scan would, runs no check, and shows a picture of each
          step.
        </Muted>
      )}
    </Section>
  );
}

export function RuleView({
  rule,
  credentialField,
}: {
  rule: Rule;
  credentialField: CredentialField;
}): ReactNode {
  const host = useHost();
  const [trying, setTrying] = useState(false);
  const remove = useDeleteRule(() => host.openLink(UI_RULES_PATH));
  const details = {
    Platform: PLATFORM_LABELS[rule.platform],
    Purpose: PURPOSE_LABELS[rule.purpose],
    'Test credentials':
      rule.credentials.length > 0 &&
      rule.credentials.map(({ id, name, hosts }) => (
        <div key={id}>
          {name} {hosts.length > 0 && <Muted>for {hosts.join(', ')}</Muted>}
        </div>
      )),
    Arguments:
      rule.args.length > 0 &&
      rule.args.map(({ name, defaultValue }) => (
        <div key={name}>
          <code>{name}</code> <Muted>{defaultValue ?? 'required'}</Muted>
        </div>
      )),
    Id: rule.id,
    Saved: <RelativeTime time={rule.modifiedTime} />,
  };
  return (
    <>
      <PageHeader
        title={rule.name}
        description={rule.description}
        trail={[UI_RULES_CRUMB]}
        actions={[
          {
            label: 'Edit',
            icon: <EditRegular />,
            shortcut: 'e',
            permission: 'WRITE',
            run: () => host.openLink(`${uiRulePath(rule.id)}/edit`),
          },
          { label: 'Delete', icon: <DeleteRegular />, permission: 'WRITE', run: () => remove(rule) },
          {
            label: 'Try it',
            icon: <PlayRegular />,
            permission: 'WRITE',
            primary: true,
            run: () => setTrying(true),
          },
        ]}
      />
      <DetailFrame
        aside={
          <Section title="Details">
            <Properties values={details} />
          </Section>
        }
      >
        <Section title="Steps">
          <ol style={{ display: 'grid', gap: 6, margin: 0, paddingLeft: 24 }}>
            {rule.steps.map((step, index) => (
              <li key={index}>
                <StepWords step={step} />
              </li>
            ))}
          </ol>
        </Section>
        <Trials key={rule.trials[0]?.id} rule={rule} />
      </DetailFrame>
      {trying && (
        <TrialDialog rule={rule} credentialField={credentialField} onClose={() => setTrying(false)} />
      )}
    </>
  );
}
