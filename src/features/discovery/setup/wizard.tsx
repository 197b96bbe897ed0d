import { Button, makeStyles } from '@fluentui/react-components';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useHost } from '@/api/host-context';
import { usePermission } from '@/api/me';
import { useGraphql } from '@/api/use-graphql';
import { DISCOVERY_PATH } from '@/domain/potential-node';
import { alerts } from '@/ui/alerts';
import { Row, Section, Stack } from '@/ui/detail-frame';
import { Notice } from '@/ui/notice';
import { Loaded } from '@/ui/states';
import { TabBar } from '@/ui/tab-bar';
import { useStartDiscovery } from '../runs';
import { type Draft, draftOf, entriesOf, type Saved, SetupQuery } from './draft';
import { PromptStep } from './prompt-step';
import { saveSetup } from './save';
import { faultOfSeed } from './seeds';
import { ExclusionsStep, ScheduleStep, SeedsStep, SourcesStep } from './steps';

const STEPS = [
  ['Seeds', SeedsStep],
  ['Prompt', PromptStep],
  ['Sources', SourcesStep],
  ['Exclusions', ExclusionsStep],
  ['Schedule', ScheduleStep],
] as const;

const useStyles = makeStyles({
  wizard: { maxWidth: '780px' },
  buttons: { justifyContent: 'space-between' },
});

function Steps({ saved }: { saved: Saved }): ReactNode {
  const styles = useStyles();
  const host = useHost();
  const canScan = usePermission('WRITE');
  const { start } = useStartDiscovery();
  const [step, setStep] = useState(0);
  const [draft, setDraft] = useState(() => draftOf(saved));
  const saving = useMutation({
    meta: { quiet: true },
    async mutationFn({ run }: { run: boolean }) {
      const seeds = entriesOf(draft.seeds);
      const fault =
        run && saved.discoverySettings.seeds.count + seeds.length === 0
          ? 'Name at least one domain, address or range to start from.'
          : seeds.map(faultOfSeed).find(Boolean);
      if (fault) {
        setStep(0);
        throw new Error(fault);
      }
      await saveSetup(host, draft, { canScan });
      if (run) await start();
      else alerts.success('The setup is saved');
      host.openLink(DISCOVERY_PATH);
    },
  });
  const change = (part: Partial<Draft>): void => {
    if (saving.error) saving.reset();
    setDraft((latest) => ({ ...latest, ...part }));
  };
  const isLast = step === STEPS.length - 1;
  return (
    <Stack gap={12} className={styles.wizard}>
      <TabBar
        label="Steps"
        tabs={STEPS.map(([name], index) => ({ id: String(index), label: `${index + 1}. ${name}` }))}
        selected={String(step)}
        onSelect={(id) => setStep(Number(id))}
      />
      {/* Each step stays mounted, so that suggestions survive a look at another. */}
      {STEPS.map(([name, Step], index) => (
        <div key={name} role="tabpanel" aria-label={name} hidden={index !== step}>
          <Section>
            <Step saved={saved} draft={draft} change={change} />
          </Section>
        </div>
      ))}
      {saving.error && <Notice type="error">{saving.error.message}</Notice>}
      <Row className={styles.buttons}>
        <Row>
          {step > 0 && <Button onClick={() => setStep(step - 1)}>Back</Button>}
          {!isLast && (
            <Button appearance="primary" onClick={() => setStep(step + 1)}>
              Next
            </Button>
          )}
        </Row>
        <Row>
          <Button disabledFocusable={saving.isPending} onClick={() => saving.mutate({ run: false })}>
            Save
          </Button>
          <Button
            appearance={isLast ? 'primary' : 'secondary'}
            disabledFocusable={saving.isPending}
            onClick={() => saving.mutate({ run: true })}
          >
            Save and run
          </Button>
        </Row>
      </Row>
    </Stack>
  );
}

export function SetupWizard(): ReactNode {
  const query = useGraphql(SetupQuery, {});
  // The draft is made once, so it must not come from a cached answer.
  return (
    <Loaded query={{ ...query, data: query.isFetchedAfterMount ? query.data : undefined }}>
      {(saved) =>
        saved.discoverySettings.canChange ? (
          <Steps saved={saved} />
        ) : (
          <Notice type="info">
            The setup holds for the whole organisation, and your access is limited to some owners.
          </Notice>
        )
      }
    </Loaded>
  );
}
