import type { ReactNode } from 'react';
import { usePermission } from '@/api/me';
import { useGraphqlMutation } from '@/api/use-graphql';
import { cweUrl } from '@/domain/scan-words';
import { Chip } from '@/ui/chips/chip';
import { Row, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { EditableText } from '@/ui/text/editable-text';
import { RichText } from '@/ui/text/rich-text';
import { UpdateTicket } from '../ticket-queries';
import type { TicketProps } from './ticket-query';
import { usePreview } from './use-ticket-update';

export function Description({ ticket: { key, description } }: TicketProps): ReactNode {
  const update = useGraphqlMutation(UpdateTicket);
  const preview = usePreview(key);
  const save = async (text: string): Promise<void> => {
    await update.mutateAsync({ key, change: { description: text, previousDescription: description } });
    preview(() => ({ description: text }));
  };
  return (
    <Section title="Description">
      <EditableText
        noun="description"
        text={description}
        onSave={usePermission('WRITE') ? save : undefined}
      />
    </Section>
  );
}

/** What the knowledge base, an imported report or a tester says about the ticket's worst finding. */
export function Advice({ ticket }: TicketProps): ReactNode {
  const detail = ticket.vulnerabilities.vulnerabilities[0]?.detail;
  if (!detail) return null;
  const { description, recommendation, cwe, standards } = detail;
  const background = description !== ticket.description && description;
  return (
    <>
      {(background || cwe.length + standards.length > 0) && (
        <Section title={background ? 'Why it matters' : 'References'}>
          {background && <RichText text={background} />}
          <Row gap={6}>
            {cwe.map((id) => (
              <Link key={id} to={cweUrl(id)}>
                <Chip tone="teal">CWE-{id}</Chip>
              </Link>
            ))}
            {standards.map((standard) => (
              <Chip key={standard}>{standard}</Chip>
            ))}
          </Row>
        </Section>
      )}
      {recommendation && (
        <Section title="How to fix it">
          <RichText text={recommendation} />
        </Section>
      )}
    </>
  );
}
