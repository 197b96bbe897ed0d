import type { ReactNode } from 'react';
import type { Fingerprint } from '@/domain/observation';
import { Chip } from '@/ui/chips/chip';
import { Row } from '@/ui/detail-frame';

export function Technologies({ fingerprints }: { fingerprints: Fingerprint[] }): ReactNode {
  const names = new Set(fingerprints.map(({ name, version }) => (version ? `${name} ${version}` : name)));
  return (
    <Row gap={6}>
      {[...names].map((name) => (
        <Chip key={name} tone="grey">
          {name}
        </Chip>
      ))}
    </Row>
  );
}
