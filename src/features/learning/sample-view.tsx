import { Button, ProgressBar } from '@fluentui/react-components';
import { PlayRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { useHost } from '@/api/host-context';
import { useGraphqlMutation } from '@/api/use-graphql';
import { watchJob } from '@/api/watched-jobs';
import { LEARNING_PATH, PRACTICE_PATH, samplePath } from '@/domain/learning';
import { Chip } from '@/ui/chips/chip';
import { PlatformChip } from '@/ui/chips/platform-chip';
import { Section, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { EmptyState } from '@/ui/states';
import { TabBar } from '@/ui/tab-bar';
import { PracticeReport } from './practice-report';
import { isRunning, type Sample, StartPracticeScan } from './samples';

const VERSIONS = [
  { id: 'flawed', label: 'With its flaws' },
  { id: 'fixed', label: 'Fixed' },
];
const TRAIL = [
  { label: 'Learning Center', to: LEARNING_PATH },
  { label: 'Practice scans', to: PRACTICE_PATH },
];

interface VersionProps {
  sample: Sample;
  isFixed: boolean;
}

function Outcome({ sample, isFixed }: VersionProps): ReactNode {
  const scan = isFixed ? sample.fixed : sample.flawed;
  if (!scan) {
    return (
      <Section>
        <EmptyState title="Not scanned yet" icon={<PlayRegular />}>
          The scan runs on this server, and contacts nothing but the sample.
        </EmptyState>
      </Section>
    );
  }
  if (isRunning(scan)) {
    return (
      <Section>
        <div role="status">
          {scan.step ?? (scan.progress === 'not_started' ? 'Waiting for its turn' : 'Scanning')}
        </div>
        <ProgressBar aria-label="Scanning" />
      </Section>
    );
  }
  if (!scan.endTime) return <Notice type="error">The scan did not finish. {scan.error}</Notice>;
  return (
    <PracticeReport key={`${isFixed} ${sample.fixed?.endTime}`} sampleId={sample.id} isFixed={isFixed} />
  );
}

/** `busy` is whether any of the user's practice scans is running. */
export function SampleView({ sample, isFixed, busy }: VersionProps & { busy: boolean }): ReactNode {
  const { id, title, description, assetType, scanProfile, flawed, fixed } = sample;
  const host = useHost();
  const start = useGraphqlMutation(StartPracticeScan, {
    onSuccess: ({ startPracticeScan }, version) => {
      watchJob(startPracticeScan.job.id, { download: false });
      host.openLink(samplePath(id, version.isFixed ?? false));
    },
  });
  const disabled = busy || start.isPending;
  const isNew = !(isFixed ? fixed : flawed);
  const scan = {
    label: isNew ? `Run a ${scanProfile}` : 'Scan again',
    icon: <PlayRegular />,
    primary: isNew,
    disabled,
    run: () => start.mutate({ sampleId: id, isFixed }),
  };
  const scanFixed = (
    <Button
      size="small"
      disabledFocusable={disabled}
      onClick={() => start.mutate({ sampleId: id, isFixed: true })}
    >
      Scan the fixed version
    </Button>
  );
  const chips = (
    <>
      <PlatformChip platform={assetType} />
      <Chip tone="teal">Practice</Chip>
    </>
  );

  return (
    <div style={{ maxWidth: 1040 }}>
      <PageHeader title={title} description={description} trail={TRAIL} chips={chips} actions={[scan]} />
      <Stack gap={12}>
        <TabBar
          label="Version"
          tabs={VERSIONS}
          selected={isFixed ? 'fixed' : 'flawed'}
          onSelect={(version) => host.openLink(samplePath(id, version === 'fixed'))}
        />
        {!isFixed && flawed?.endTime && !fixed && (
          <Notice type="info" action={scanFixed}>
            Open a problem for its proof and its remedy. Then see which of them the fixed version is rid of.
          </Notice>
        )}
        {isFixed && flawed?.endTime && fixed?.endTime && (
          <Notice type="success">
            <Link to={samplePath(id)} appearance="inline">
              See which problems are gone
            </Link>
            . On an asset of your own, a scan like this would verify their tickets.
          </Notice>
        )}
        <Outcome sample={sample} isFixed={isFixed} />
      </Stack>
    </div>
  );
}
