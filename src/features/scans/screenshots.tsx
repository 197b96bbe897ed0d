import type { ReactNode } from 'react';
import type { Screenshot } from '@/domain/observation';
import { Muted, Row } from '@/ui/detail-frame';
import { TextImage } from '@/ui/text/text-image';

export function Screenshots({ screenshots }: { screenshots: Screenshot[] }): ReactNode {
  if (screenshots.length === 0) return null;
  return (
    <Row gap={16}>
      {screenshots.map(({ url, image }) => (
        <figure key={url} style={{ width: 320, maxWidth: '100%', margin: 0, overflowWrap: 'anywhere' }}>
          <TextImage source={image} description={`Screenshot of ${url}`} />
          <figcaption>
            <Muted>{url}</Muted>
          </figcaption>
        </figure>
      ))}
    </Row>
  );
}
