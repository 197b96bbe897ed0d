import {
  Button,
  Checkbox,
  Dropdown,
  Field,
  Input,
  Option,
  Radio,
  RadioGroup,
} from '@fluentui/react-components';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useHost } from '@/api/host-context';
import { useMe } from '@/api/me';
import { useScannerChoices } from '@/api/scanner-choices';
import type { AgentChoice } from '@/domain/agent-store';
import { monitorPath, MONITORS_PATH } from '@/domain/monitor';
import type { UiRuleChoosing } from '@/domain/ui-rule';
import { useOffer } from '@/ui/action';
import { DetailFrame, Row, Section } from '@/ui/detail-frame';
import { Notice } from '@/ui/notice';
import { RouteField } from '@/ui/route-field';
import { ChosenAssets } from './chosen-assets';
import { ChosenSearch } from './chosen-search';
import { type Draft, draftOf } from './draft';
import type { Monitor } from './monitors';
import { ProfileField } from './profile-field';
import { useReaders } from './readers';
import { scheduleOf } from './schedule-draft';
import { ScheduleFields } from './schedule-fields';
import { SchedulePreview } from './schedule-preview';
import { useSaveMonitor } from './use-save-monitor';

interface MonitorFormProps {
  monitor?: Monitor;
  assetId?: number;
  agentField: ComponentType<AgentChoice>;
  uiRuleField: ComponentType<UiRuleChoosing>;
}

/** Without a monitor, a new one is made, with `assetId` chosen. */
export function MonitorForm({
  monitor,
  assetId,
  agentField: AgentField,
  uiRuleField: UiRuleField,
}: MonitorFormProps): ReactNode {
  const host = useHost();
  const [draft, setDraft] = useState(() => ({
    ...draftOf(monitor),
    ...(assetId && { assetIds: [assetId] }),
  }));
  const [authorised, setAuthorised] = useState(false);
  const [asked, setAsked] = useState(false);
  const { save, pending, error } = useSaveMonitor(monitor?.id);
  const readers = useReaders(useMe()?.id);
  const scanners = useScannerChoices();
  const manner = { scanProfile: draft.scanProfile, ...draft.route };
  const told = readers.filter(({ id }) => draft.recipientIds.includes(id));
  const toldIds = told.map(({ id }) => id);
  const change = (part: Partial<Draft>): void => setDraft((latest) => ({ ...latest, ...part }));
  const submit = (): void => {
    setAsked(true);
    // Those who have since left, or lost the right to hear of it, are dropped.
    if (authorised && !pending) save(readers.length > 0 ? { ...draft, recipientIds: toldIds } : draft);
  };
  useOffer([{ label: 'Save monitor', run: submit }]);
  const problem =
    asked && !authorised ? 'Confirm that you are authorised to test these assets.' : error?.message;

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <DetailFrame aside={<SchedulePreview schedule={scheduleOf(draft.schedule)} monitorId={monitor?.id} />}>
        <Section>
          <Field label="Name" required>
            <Input
              autoFocus={!monitor}
              value={draft.name}
              onChange={(_event, { value }) => change({ name: value })}
            />
          </Field>
        </Section>
        <Section title="What">
          <RadioGroup
            aria-label="Scans"
            layout="horizontal"
            value={draft.bySearch ? 'search' : 'assets'}
            onChange={(_event, { value }) => change({ bySearch: value === 'search' })}
          >
            <Radio value="assets" label="Chosen assets" />
            <Radio value="search" label="A saved search" />
          </RadioGroup>
          {draft.bySearch ? (
            <ChosenSearch
              manner={manner}
              id={draft.savedSearchId}
              onChange={(savedSearchId) => change({ savedSearchId })}
            />
          ) : (
            <ChosenAssets
              manner={manner}
              ids={draft.assetIds}
              onChange={(assetIds) => change({ assetIds })}
            />
          )}
          <ProfileField profile={draft.scanProfile} onChange={(scanProfile) => change({ scanProfile })} />
          <RouteField
            scanners={scanners}
            usual={{ label: "Each asset's own zone", hint: 'Each asset is scanned from where it last was.' }}
            hintFor={(zone) => `Apps go there too. Hosts of any zone but ${zone} are skipped.`}
            route={draft.route}
            onChange={(route) => change({ route })}
          />
          <AgentField value={draft.agentKeys} onChange={(agentKeys) => change({ agentKeys })} />
          <UiRuleField
            hint="Each scan gets those that are for its target and profile. With none, it keeps those of the scan before it."
            value={draft.uiAutomationRuleInstances}
            onChange={(uiAutomationRuleInstances) => change({ uiAutomationRuleInstances })}
          />
        </Section>
        <Section title="When">
          <ScheduleFields
            draft={draft.schedule}
            onChange={(part) => change({ schedule: { ...draft.schedule, ...part } })}
          />
        </Section>
        <Section title="Who hears of it">
          <Field label="Members" hint="One message for a run, and none if nothing changed.">
            <Dropdown
              multiselect
              value={told.map(({ displayName }) => displayName).join(', ') || 'Only you'}
              selectedOptions={toldIds.map(String)}
              onOptionSelect={(_event, { selectedOptions }) =>
                change({ recipientIds: selectedOptions.map(Number) })
              }
            >
              {readers.map(({ id, displayName }) => (
                <Option key={id} value={String(id)}>
                  {displayName}
                </Option>
              ))}
            </Dropdown>
          </Field>
          <Checkbox
            label="By e-mail too, if the server sends mail"
            checked={draft.email}
            onChange={() => change({ email: !draft.email })}
          />
        </Section>
        <Checkbox
          label="I own all that this monitor scans, or its owner has authorised me to test it"
          checked={authorised}
          onChange={() => setAuthorised(!authorised)}
        />
        {problem && <Notice type="error">{problem}</Notice>}
        <Row>
          <Button type="submit" appearance="primary" disabledFocusable={pending}>
            Save monitor
          </Button>
          <Button onClick={() => host.openLink(monitor ? monitorPath(monitor.id) : MONITORS_PATH)}>
            Cancel
          </Button>
        </Row>
      </DetailFrame>
    </form>
  );
}
