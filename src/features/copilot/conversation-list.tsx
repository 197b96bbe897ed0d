import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { ChatRegular, DeleteRegular } from '@fluentui/react-icons';
import { useMutation } from '@tanstack/react-query';
import { Fragment, type ReactNode } from 'react';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { confirm } from '@/ui/confirm';
import { EmptyState, ErrorState, LoadingState } from '@/ui/states';
import { groupOf } from './conversation-groups';
import { openConversation, useConversation } from './conversation-store';
import { useConversations } from './queries';

const DeleteOne = graphql(`
  mutation DeleteConversation($id: Int!) {
    result: deleteConversation(conversationId: $id) {
      success
    }
  }
`);

const DeleteAll = graphql(`
  mutation DeleteAllConversations {
    result: deleteAllConversations {
      success
    }
  }
`);

const useStyles = makeStyles({
  list: { display: 'flex', flexDirection: 'column', gap: '2px', padding: '8px' },
  heading: {
    padding: '10px 8px 2px',
    fontSize: '12px',
    fontWeight: 600,
    color: tokens.colorNeutralForeground3,
  },
  row: { display: 'flex', borderRadius: tokens.borderRadiusMedium },
  active: { backgroundColor: tokens.colorBrandBackground2 },
  open: { flexGrow: 1, minWidth: 0, justifyContent: 'flex-start', padding: '5px 8px', fontWeight: 400 },
  title: { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
  last: { marginTop: '8px' },
});

/** With no id, it deletes all. */
function useDeletion(): (id?: number) => Promise<void> {
  const host = useHost();
  const { mutate } = useMutation({
    async mutationFn(id?: number) {
      const options = { failure: 'Error deleting conversation.' };
      const { result } = await (id === undefined
        ? request(host, DeleteAll, {}, options)
        : request(host, DeleteOne, { id }, options));
      if (!result.success) throw new Error('Failed to delete conversation');
      if (id === undefined || id === useConversation.getState().conversationId) openConversation();
    },
  });
  return async (id) => {
    const title = `Are you sure you would like to delete ${id === undefined ? 'all conversations' : 'this conversation'}?`;
    if (
      await confirm({ title, message: 'This action cannot be undone.', confirmLabel: 'Delete', danger: true })
    )
      mutate(id);
  };
}

export function ConversationList({ onOpen }: { onOpen?: () => void }): ReactNode {
  const styles = useStyles();
  const { data, error, refetch, hasNextPage, fetchNextPage } = useConversations();
  const activeId = useConversation((state) => state.conversationId);
  const remove = useDeletion();
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />;
  if (data.length === 0) {
    return (
      <EmptyState title="No conversations yet" icon={<ChatRegular />}>
        There are no conversations at the moment.
      </EmptyState>
    );
  }

  const groups = data.map(({ updatedTime }) => groupOf(updatedTime, new Date()));
  return (
    <nav aria-label="Conversations" className={styles.list}>
      {data.map(({ id, title }, index) => (
        <Fragment key={id}>
          {groups[index] !== groups[index - 1] && <div className={styles.heading}>{groups[index]}</div>}
          <div className={mergeClasses(styles.row, id === activeId && styles.active)}>
            <Button
              appearance="subtle"
              className={styles.open}
              aria-current={id === activeId}
              onClick={() => {
                openConversation(id);
                onOpen?.();
              }}
            >
              <span className={styles.title}>{title || 'New Conversation'}</span>
            </Button>
            <Button
              appearance="subtle"
              icon={<DeleteRegular />}
              aria-label={`Delete ${title}`}
              onClick={() => remove(id)}
            />
          </div>
        </Fragment>
      ))}
      {hasNextPage && (
        <Button appearance="subtle" onClick={() => fetchNextPage()}>
          Show more
        </Button>
      )}
      <Button size="small" className={styles.last} onClick={() => remove()}>
        Delete all conversations
      </Button>
    </nav>
  );
}
