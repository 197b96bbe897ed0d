import { Button } from '@fluentui/react-components';
import { useRef, type ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { Muted, Row } from '@/ui/detail-frame';
import { Bubble, ReplyText } from './bubble';
import type { Message } from './queries';

const AnswerProposal = graphql(`
  mutation AnswerProposal($messageId: Int!, $proposalId: String!, $confirm: Boolean!) {
    answerProposal(messageId: $messageId, proposalId: $proposalId, confirm: $confirm) {
      message {
        id
      }
    }
  }
`);

interface ProposalProps {
  messageId: number;
  proposal: Extract<Message['components'][number], { __typename: 'ProposalComponent' }>;
}

export function Proposal({ messageId, proposal: { id, summary, state, outcome } }: ProposalProps): ReactNode {
  const { mutate, isPending, isSuccess } = useGraphqlMutation(AnswerProposal);
  const heading = useRef<HTMLElement>(null);
  function answer(confirm: boolean): void {
    // The buttons go once it is answered, and would take the focus with them.
    heading.current?.focus();
    mutate({ messageId, proposalId: id, confirm });
  }
  const busy = isPending || isSuccess;
  return (
    <Bubble look="normal">
      <strong ref={heading} tabIndex={-1} style={{ outline: 'none' }}>
        {summary}
      </strong>
      {state === 'PENDING' && (
        <Row>
          <Button appearance="primary" size="small" disabledFocusable={busy} onClick={() => answer(true)}>
            Confirm
          </Button>
          <Button size="small" disabledFocusable={busy} onClick={() => answer(false)}>
            Dismiss
          </Button>
        </Row>
      )}
      {state === 'DISMISSED' && <Muted>Dismissed. Nothing was changed.</Muted>}
      {outcome && <ReplyText text={outcome} />}
    </Bubble>
  );
}
