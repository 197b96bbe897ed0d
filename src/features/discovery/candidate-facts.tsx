import type { ReactNode } from 'react';
import { assetPath } from '@/domain/asset';
import { sourceLabel } from '@/domain/potential-node';
import { Properties, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { RelativeTime } from '@/ui/time';
import { Score, StateChip, ThirdPartyChip, typeLabel } from './candidate-chips';
import type { Candidate } from './candidates';

export const pathOf = ({ ancestorNodeKeys }: Candidate): string => ancestorNodeKeys.join(' → ');

function lines(texts: readonly string[]): ReactNode {
  return (
    texts.length > 0 && (
      <Stack gap={2}>
        {texts.map((text) => (
          <span key={text}>{text}</span>
        ))}
      </Stack>
    )
  );
}

export function CandidateFacts({ candidate }: { candidate: Candidate }): ReactNode {
  const { key, label, assetId, thirdParty, parentNodeKeys, ancestorNodeKeys } = candidate;
  return (
    <Properties
      values={{
        State: <StateChip state={candidate.state} />,
        Asset: assetId && <Link to={assetPath({ id: assetId })}>Open in the inventory</Link>,
        [candidate.type === 'certificate' ? 'Fingerprint' : 'Punycode']: key !== label && key,
        Type: typeLabel(candidate.type),
        Score: <Score score={candidate.score} />,
        Why: candidate.reason,
        'Found from': pathOf(candidate),
        'Also from': lines(parentNodeKeys.filter((parent) => parent !== ancestorNodeKeys.at(-1))),
        Source: sourceLabel(candidate.source),
        'Run by': thirdParty && <ThirdPartyChip name={thirdParty} />,
        Owner: candidate.owner?.name,
        DNS: lines(candidate.dnsRecords),
        Details: lines(candidate.attributes.map(({ name, value }) => `${name}: ${value}`)),
        'First seen': <RelativeTime time={candidate.createTime} />,
        'Last seen': <RelativeTime time={candidate.lastSeen} />,
      }}
    />
  );
}
