import { Button, Textarea } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { graphql } from '@/api/graphql';
import { usePermission } from '@/api/me';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { ticketPath } from '@/domain/ticket';
import { Row, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Loaded } from '@/ui/states';
import { MarkdownView } from '@/ui/text/markdown-view';
import { RelativeTime } from '@/ui/time';
import { usePanelStyles } from '../panel/panel-styles';

const COMMENTS_SHOWN = 5;

const ThreadQuery = graphql(`
  query Thread($ticketKey: String!) {
    ticket(ticketKey: $ticketKey) {
      textSummary
      comments {
        id
        message
        createdTime
        editAuthor {
          displayName
        }
      }
    }
  }
`);

const AddSiteComment = graphql(`
  mutation AddSiteComment($ticketKey: String!, $message: String!) {
    addComment(ticketKey: $ticketKey, message: $message) {
      comment {
        id
      }
    }
  }
`);

/** By ticket key. A look at another tab takes the form away, and must not take the words with it. */
const useDrafts = create<Record<string, string>>(() => ({}));

function CommentForm({ ticketKey }: { ticketKey: string }): ReactNode {
  const message = useDrafts((drafts) => drafts[ticketKey] ?? '');
  const setMessage = (text: string): void => useDrafts.setState({ [ticketKey]: text });
  const { mutate, isPending } = useGraphqlMutation(AddSiteComment, { onSuccess: () => setMessage('') });
  return (
    <Stack gap={6}>
      <Textarea
        aria-label={`Comment on ${ticketKey}`}
        placeholder="Write a comment"
        resize="vertical"
        value={message}
        onChange={(_event, { value }) => setMessage(value)}
      />
      <Row>
        <Button
          size="small"
          disabledFocusable={isPending || !message.trim()}
          onClick={() => mutate({ ticketKey, message })}
        >
          Comment
        </Button>
      </Row>
    </Stack>
  );
}

export function TicketThread({ ticketKey }: { ticketKey: string }): ReactNode {
  const styles = usePanelStyles();
  const mayWrite = usePermission('WRITE');
  return (
    <Loaded query={useGraphql(ThreadQuery, { ticketKey })}>
      {({ ticket: { textSummary, comments } }) => (
        <>
          {textSummary && <span>{textSummary}</span>}
          <Link to={ticketPath(ticketKey)}>
            Open {ticketKey}
            {comments.length > COMMENTS_SHOWN && `, with all ${comments.length} comments`}
          </Link>
          {comments.slice(-COMMENTS_SHOWN).map(({ id, message, createdTime, editAuthor }) => (
            <div key={id}>
              <div className={styles.small}>
                {editAuthor?.displayName ?? 'Glacis'} · <RelativeTime time={createdTime} />
              </div>
              <MarkdownView text={message} />
            </div>
          ))}
          {mayWrite && <CommentForm ticketKey={ticketKey} />}
        </>
      )}
    </Loaded>
  );
}
