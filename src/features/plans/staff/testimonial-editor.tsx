import { Field, Input, Textarea } from '@fluentui/react-components';
import { AddRegular, DeleteRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { ActionButton } from '@/ui/action-button';
import { confirm } from '@/ui/confirm';
import { Muted, Row, Section } from '@/ui/detail-frame';
import { FormDialog } from '@/ui/form-dialog';
import { EmptyState } from '@/ui/states';
import { Testimonials } from '../testimonials';
import type { Settings } from './settings';

const Create = graphql(`
  mutation CreateTestimonial($text: String!, $author: String!, $affiliation: String) {
    createTestimonial(text: $text, author: $author, affiliation: $affiliation) {
      testimonial {
        id
      }
    }
  }
`);

const Delete = graphql(`
  mutation DeleteTestimonial($testimonialId: Int!) {
    deleteTestimonial(testimonialId: $testimonialId) {
      result
    }
  }
`);

function TestimonialDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [draft, setDraft] = useState({ text: '', author: '', affiliation: '' });
  const create = useGraphqlMutation(Create, { quiet: true, onSuccess: onClose });
  return (
    <FormDialog
      title="New testimonial"
      submitLabel="Add"
      onSubmit={() => create.mutate(draft)}
      onClose={onClose}
      pending={create.isPending}
      error={create.error}
    >
      <Field label="Text">
        <Textarea
          rows={4}
          value={draft.text}
          onChange={(_event, { value }) => setDraft({ ...draft, text: value })}
        />
      </Field>
      <Field label="Author">
        <Input value={draft.author} onChange={(_event, { value }) => setDraft({ ...draft, author: value })} />
      </Field>
      <Field label="Affiliation">
        <Input
          value={draft.affiliation}
          onChange={(_event, { value }) => setDraft({ ...draft, affiliation: value })}
        />
      </Field>
    </FormDialog>
  );
}

export function TestimonialEditor({ settings }: { settings: Settings }): ReactNode {
  const [adding, setAdding] = useState(false);
  const removal = useGraphqlMutation(Delete);
  const remove = async (testimonialId: number): Promise<void> => {
    if (await confirm({ title: 'Delete this testimonial?', confirmLabel: 'Delete', danger: true }))
      removal.mutate({ testimonialId });
  };
  return (
    <>
      <Row gap={12}>
        <ActionButton
          action={{
            label: 'New testimonial',
            icon: <AddRegular />,
            primary: true,
            run: () => setAdding(true),
          }}
        />
        <Muted>What your own customers said. Visitors see these below the prices.</Muted>
      </Row>
      {settings.testimonials.length === 0 && (
        <Section>
          <EmptyState title="No testimonials yet" />
        </Section>
      )}
      <Testimonials
        items={settings.testimonials}
        controlOf={({ id, author }) => (
          <ActionButton
            iconOnly
            size="small"
            action={{
              label: `Delete the testimonial of ${author}`,
              icon: <DeleteRegular />,
              run: () => remove(id),
            }}
          />
        )}
      />
      {adding && <TestimonialDialog onClose={() => setAdding(false)} />}
    </>
  );
}
