import { Button, Field, Input } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useMe } from '@/api/me';
import { useGraphqlMutation } from '@/api/use-graphql';
import { EXTENSIONS_PATH, MAX_LABEL_LENGTH } from '@/domain/pairing';
import { Muted, Properties, Row, Stack } from '@/ui/detail-frame';
import { Notice } from '@/ui/notice';

const ApproveExtension = graphql(`
  mutation ApproveExtension($challenge: String!, $label: String!) {
    approveExtension(challenge: $challenge, label: $label) {
      code
    }
  }
`);

interface ApprovalFormProps {
  challenge: string;
  suggestedLabel: string;
  onCode: (code: string) => void;
}

export function ApprovalForm({ challenge, suggestedLabel, onCode }: ApprovalFormProps): ReactNode {
  const me = useMe();
  const host = useHost();
  const [label, setLabel] = useState(suggestedLabel.slice(0, MAX_LABEL_LENGTH));
  const { mutate, isPending, error } = useGraphqlMutation(ApproveExtension, {
    quiet: true,
    onSuccess: ({ approveExtension }) => onCode(approveExtension.code),
  });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) mutate({ challenge, label });
      }}
    >
      <Stack>
        <Properties values={{ Account: me?.email, Organisation: me?.organisation?.name }} />
        <Field label="Name of this browser">
          <Input
            value={label}
            maxLength={MAX_LABEL_LENGTH}
            onChange={(_event, { value }) => setLabel(value)}
          />
        </Field>
        <Muted>It can do what you can, in each of your organisations, until you revoke it in Settings.</Muted>
        {error && <Notice type="error">{error.message}</Notice>}
        <Row>
          <Button type="submit" appearance="primary" disabledFocusable={isPending}>
            Approve
          </Button>
          <Button onClick={() => host.openLink(EXTENSIONS_PATH)}>Cancel</Button>
        </Row>
      </Stack>
    </form>
  );
}
