import { Button, makeStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { useHost } from '@/api/host-context';
import { useGraphqlMutation } from '@/api/use-graphql';
import { watchJob } from '@/api/watched-jobs';
import { samplePath } from '@/domain/learning';
import { PlatformChip } from '@/ui/chips/platform-chip';
import { ProgressBadge } from '@/ui/chips/progress-badge';
import { Muted, Row, Section } from '@/ui/detail-frame';
import { useAnchor } from '@/ui/link';
import { Loaded } from '@/ui/states';
import { anyIsRunning, type Sample, StartPracticeScan, useSamples } from './samples';

const useStyles = makeStyles({
  cards: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(280px, 1fr))',
    gap: '12px',
    '& > section': { gridTemplateRows: 'auto 1fr auto' },
  },
});

function SampleCard({ sample, busy }: { sample: Sample; busy: boolean }): ReactNode {
  const { id, title, description, assetType, scanProfile, flawed } = sample;
  const host = useHost();
  const anchor = useAnchor();
  const start = useGraphqlMutation(StartPracticeScan, {
    onSuccess: ({ startPracticeScan }) => {
      watchJob(startPracticeScan.job.id, { download: false });
      host.openLink(samplePath(id));
    },
  });
  return (
    <Section title={title} controls={<PlatformChip platform={assetType} />}>
      <Muted>{description}</Muted>
      <Row>
        {flawed ? (
          <>
            <Button as="a" role="link" {...anchor(samplePath(id))}>
              Open
            </Button>
            <ProgressBadge progress={flawed.progress} />
          </>
        ) : (
          <Button disabledFocusable={busy || start.isPending} onClick={() => start.mutate({ sampleId: id })}>
            Run a {scanProfile}
          </Button>
        )}
      </Row>
    </Section>
  );
}

export function SampleList(): ReactNode {
  const styles = useStyles();
  return (
    <Loaded query={useSamples()}>
      {({ practiceSamples }) => (
        <div className={styles.cards}>
          {practiceSamples.map((sample) => (
            <SampleCard key={sample.id} sample={sample} busy={anyIsRunning(practiceSamples)} />
          ))}
        </div>
      )}
    </Loaded>
  );
}
