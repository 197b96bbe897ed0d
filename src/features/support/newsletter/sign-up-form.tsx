import { Button, Field, Input } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { Row, Stack } from '@/ui/detail-frame';
import { Notice } from '@/ui/notice';

const Subscribe = graphql(`
  mutation SubscribeNewsletter($email: String!) {
    subscribeNewsletter(email: $email) {
      message
    }
  }
`);

export function SignUpForm(): ReactNode {
  const [email, setEmail] = useState('');
  const subscribe = useGraphqlMutation(Subscribe, { guest: true, quiet: true, failure: 'Error response' });
  if (subscribe.data) return <Notice type="success">{subscribe.data.subscribeNewsletter.message}</Notice>;
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!subscribe.isPending) subscribe.mutate({ email });
      }}
    >
      <Stack>
        <Field label="Email" hint="Only the staff of this server see it.">
          <Input
            type="email"
            autoComplete="email"
            value={email}
            onChange={(_event, { value }) => setEmail(value)}
          />
        </Field>
        {subscribe.error && <Notice type="error">{subscribe.error.message}</Notice>}
        <Row>
          <Button type="submit" appearance="primary" disabledFocusable={subscribe.isPending}>
            Subscribe
          </Button>
        </Row>
      </Stack>
    </form>
  );
}
