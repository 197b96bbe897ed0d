import { Switch } from '@fluentui/react-components';
import { CommentRegular } from '@fluentui/react-icons';
import { type ReactNode, useRef, useState } from 'react';
import { usePermission } from '@/api/me';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { useOffer } from '@/ui/action';
import { Muted, Section } from '@/ui/detail-frame';
import { Loaded } from '@/ui/states';
import { PagerIfNeeded } from '@/ui/table/pager';
import { useListView } from '@/ui/table/use-list-view';
import { ActivityEntry } from './activity-entry';
import { ActivityQuery, AddComment } from './activity-queries';
import { CommentEditor } from './comment-editor';
import { useLineStyles } from './line-styles';
import type { TicketProps } from './ticket-query';
import { useRefreshWith } from './use-refresh';

const PAGE_SIZE = 25;

export function Activity({ ticket }: TicketProps): ReactNode {
  const { key } = ticket;
  const styles = useLineStyles();
  const editor = useRef<HTMLTextAreaElement>(null);
  const view = useListView(undefined, PAGE_SIZE);
  const [onlyComments, setOnlyComments] = useState(false);
  const query = useGraphql(
    ActivityQuery,
    { key, page: view.page, rows: view.pageSize, types: onlyComments ? ['COMMENT'] : null },
    { keepPrevious: true },
  );
  useRefreshWith(ticket, query.refetch);
  const rewind = (): void => view.onPaging({ page: 1, pageSize: view.pageSize });
  const add = useGraphqlMutation(AddComment, { onSuccess: rewind });
  useOffer([
    {
      label: 'Comment',
      icon: <CommentRegular />,
      shortcut: 'm',
      permission: 'WRITE',
      run: () => editor.current?.focus(),
    },
  ]);
  return (
    <Section
      title="Activity"
      controls={
        <Switch
          label="Comments only"
          checked={onlyComments}
          onChange={(_event, { checked }) => {
            setOnlyComments(checked);
            rewind();
          }}
        />
      }
    >
      {usePermission('WRITE') && (
        <CommentEditor
          ref={editor}
          label="Write a comment"
          submitLabel="Comment"
          onSubmit={(message) => add.mutateAsync({ key, message })}
        />
      )}
      <Loaded query={query}>
        {({ ticket: { activity } }) => (
          <>
            {activity.pageInfo.count === 0 && <Muted>No comments yet.</Muted>}
            <ol className={styles.list} style={{ gap: 10 }}>
              {activity.entries.map((entry) => (
                <ActivityEntry key={entry.id} entry={entry} />
              ))}
            </ol>
            <PagerIfNeeded view={view} count={activity.pageInfo.count} fits={PAGE_SIZE} />
          </>
        )}
      </Loaded>
    </Section>
  );
}
