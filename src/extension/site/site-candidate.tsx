import { OpenRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { useHost } from '@/api/host-context';
import { candidatePath } from '@/domain/potential-node';
import { ThirdPartyChip } from '@/features/discovery/candidate-chips';
import { useVerdicts } from '@/features/discovery/use-verdicts';
import { ActionButton } from '@/ui/action-button';
import { Properties, Row, Stack } from '@/ui/detail-frame';
import type { Site } from './site';

export function SiteCandidate({ candidate }: { candidate: NonNullable<Site['candidate']> }): ReactNode {
  const { id, key, state, score, reason, thirdParty } = candidate;
  const host = useHost();
  const { actionsFor, dialog } = useVerdicts();
  const actions = actionsFor({ chosen: { nodeIds: [id] }, size: 1, name: key, state });
  const portal = {
    label: 'Open in the portal',
    icon: <OpenRegular />,
    run: () => host.openLink(candidatePath(candidate)),
  };
  return (
    <Stack gap={10}>
      <Properties
        values={{
          Why: reason,
          Score: `${score} of 100`,
          'Run by': thirdParty && <ThirdPartyChip name={thirdParty} />,
        }}
      />
      <Row gap={6}>
        {actions.map((action, index) => (
          <ActionButton
            key={action.label}
            size="small"
            action={{ ...action, shortcut: undefined, primary: index === 0 }}
          />
        ))}
        <ActionButton action={portal} size="small" iconOnly />
      </Row>
      {dialog}
    </Stack>
  );
}
