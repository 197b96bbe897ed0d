import { type ReactNode, useState } from 'react';
import { certificateFields } from '@/domain/evidence-text';
import { Chip } from '@/ui/chips/chip';
import { Muted, Properties, Section } from '@/ui/detail-frame';
import { formatDateTime, formatRelative } from '@/ui/time';
import type { Records } from './detail-queries';

const SOON_MS = 30 * 24 * 60 * 60_000;

function Expiry({ time }: { time: string }): ReactNode {
  const [left] = useState(() => Date.parse(time) - Date.now());
  return (
    <Chip tone={left < 0 ? 'red' : left < SOON_MS ? 'orange' : 'grey'}>
      {left < 0 ? 'Expired' : 'Expires'} {formatRelative(time)}
    </Chip>
  );
}

/** Each certificate once, with the ports that serve it. */
export function Certificates({ services }: Pick<Records, 'services'>): ReactNode {
  const served = services.filter(({ historyStatus }) => historyStatus !== 'REMOVED');
  const certificates = [
    ...new Map(served.flatMap((one) => one.certificates).map((one) => [one.id, one])).values(),
  ];
  if (certificates.length === 0) return null;
  return (
    <Section title={`Certificates (${certificates.length})`}>
      {certificates.map((certificate, index) => {
        const { id, subject, validityNotBefore, validityNotAfter, keyBits } = certificate;
        const ports = served
          .filter((one) => one.certificates.some((other) => other.id === id))
          .map(({ port }) => port);
        const fields = certificateFields({
          ...certificate,
          sha256: id,
          keyBits: keyBits ?? undefined,
          validFrom: formatDateTime(validityNotBefore),
          validTo: formatDateTime(validityNotAfter),
        });
        return (
          <details key={id} open={index === 0}>
            <summary style={{ cursor: 'pointer', overflowWrap: 'anywhere' }}>
              <bdi>{subject}</bdi> <Muted>on port {[...new Set(ports)].join(', ')}</Muted>{' '}
              <Expiry time={validityNotAfter} />
            </summary>
            <div style={{ padding: '10px 0 0 16px' }}>
              <Properties values={Object.fromEntries(fields)} />
            </div>
          </details>
        );
      })}
    </Section>
  );
}
