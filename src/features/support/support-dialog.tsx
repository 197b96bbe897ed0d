import { Field, Select, Textarea } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { SUPPORT_TOPICS } from '@/domain/support';
import { Muted } from '@/ui/detail-frame';
import { FormDialog } from '@/ui/form-dialog';

const SendContactMessage = graphql(`
  mutation SendContactMessage($subject: String!, $message: String!) {
    sendContactMessage(subject: $subject, message: $message) {
      result
    }
  }
`);

export function SupportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [subject, setSubject] = useState('');
  const [message, setMessage] = useState('');
  const [touched, setTouched] = useState({ subject: false, message: false });
  // A failure leaves the dialog open, so that the message is not lost.
  const send = useGraphqlMutation(SendContactMessage, {
    success: 'Support request has been sent, you will hear from us very soon.',
    failure: 'Error sending message.',
    quiet: true,
    onSuccess: onClose,
  });
  const submit = (): void => {
    setTouched({ subject: true, message: true });
    if (subject && message.trim()) send.mutate({ subject, message });
  };

  return (
    <FormDialog
      title="Support"
      submitLabel="Send"
      pending={send.isPending}
      error={send.error}
      onSubmit={submit}
      onClose={onClose}
    >
      <Muted>Your message goes to the people who run this Glacis server.</Muted>
      <Field
        label="Topic"
        validationMessage={touched.subject && !subject ? 'Subject is required' : undefined}
      >
        <Select
          value={subject}
          onChange={(_event, { value }) => setSubject(value)}
          onBlur={() => setTouched({ ...touched, subject: true })}
        >
          <option value="">Choose a topic</option>
          {SUPPORT_TOPICS.map((topic) => (
            <option key={topic}>{topic}</option>
          ))}
        </Select>
      </Field>
      <Field
        label="Message"
        validationMessage={touched.message && !message.trim() ? 'Message is required' : undefined}
      >
        <Textarea
          rows={6}
          resize="vertical"
          value={message}
          onChange={(_event, { value }) => setMessage(value)}
          onBlur={() => setTouched({ ...touched, message: true })}
        />
      </Field>
    </FormDialog>
  );
}
