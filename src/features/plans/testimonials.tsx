import type { ReactNode } from 'react';
import { CardGrid } from '@/ui/card-grid';
import { Muted, Row, Section } from '@/ui/detail-frame';
import type { Pricing } from './pricing';

type Testimonial = Pricing['testimonials'][number];

interface TestimonialsProps {
  items: readonly Testimonial[];
  controlOf?: (item: Testimonial) => ReactNode;
}

export function Testimonials({ items, controlOf }: TestimonialsProps): ReactNode {
  if (items.length === 0) return null;
  return (
    <CardGrid width={260}>
      {items.map((item) => (
        <Section key={item.id}>
          <blockquote style={{ margin: 0, overflowWrap: 'anywhere' }}>“{item.text}”</blockquote>
          <Row>
            <b>{item.author}</b>
            <Muted>{item.affiliation}</Muted>
            {controlOf?.(item)}
          </Row>
        </Section>
      ))}
    </CardGrid>
  );
}
