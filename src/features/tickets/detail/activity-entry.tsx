import { makeStyles, tokens } from '@fluentui/react-components';
import { DeleteRegular, EditRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { useMe } from '@/api/me';
import { useGraphqlMutation } from '@/api/use-graphql';
import type { Action } from '@/ui/action';
import { ActionMenu } from '@/ui/action-menu';
import { confirm } from '@/ui/confirm';
import { Link } from '@/ui/link';
import { CodeBlock } from '@/ui/text/code-block';
import { RichText } from '@/ui/text/rich-text';
import { RelativeTime } from '@/ui/time';
import { Person } from '../person';
import { DeleteComment, type Entry, UpdateComment } from './activity-queries';
import { CommentEditor } from './comment-editor';
import { useLineStyles } from './line-styles';

const useStyles = makeStyles({
  comment: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: '6px',
    padding: '10px 12px',
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusLarge,
    backgroundColor: tokens.colorNeutralBackground2,
  },
  change: {
    marginLeft: '12px',
    paddingLeft: '12px',
    borderLeft: `2px solid ${tokens.colorNeutralStroke2}`,
    overflowWrap: 'anywhere',
    '& summary': { cursor: 'pointer', color: tokens.colorBrandForegroundLink },
  },
});

function Comment({
  entry: { id, message, editAuthor, createdTime, modifiedTime },
}: {
  entry: Entry;
}): ReactNode {
  const lines = useLineStyles();
  const me = useMe();
  const [startedFrom, setStartedFrom] = useState<string>();
  const close = (): void => setStartedFrom(undefined);
  const update = useGraphqlMutation(UpdateComment, { onSuccess: close });
  const deletion = useGraphqlMutation(DeleteComment);
  const own = editAuthor?.id === me?.id;
  const edit: Action = {
    label: 'Edit',
    icon: <EditRegular />,
    permission: 'WRITE',
    run: () => setStartedFrom(message),
  };
  const remove: Action = {
    label: 'Delete',
    icon: <DeleteRegular />,
    permission: own ? 'WRITE' : 'ADMIN',
    run: async () => {
      if (await confirm({ title: 'Delete this comment?', confirmLabel: 'Delete', danger: true }))
        deletion.mutate({ id });
    },
  };
  return (
    <li className={useStyles().comment}>
      <div className={lines.line}>
        <b className={lines.main}>
          <Person user={editAuthor} fallback="Glacis" />
        </b>
        <span className={lines.small}>
          <RelativeTime time={createdTime} />
          {modifiedTime && ' · edited'}
        </span>
        <ActionMenu label="Actions for this comment" actions={own ? [edit, remove] : [remove]} />
      </div>
      {startedFrom !== message && <RichText text={message} />}
      {startedFrom !== undefined && (
        <CommentEditor
          label="Edit comment"
          submitLabel={startedFrom === message ? 'Save' : 'Replace the text above'}
          initial={startedFrom}
          onSubmit={(text) => update.mutateAsync({ id, message: text, previous: message })}
          onCancel={close}
        />
      )}
    </li>
  );
}

export function ActivityEntry({ entry }: { entry: Entry }): ReactNode {
  const styles = useStyles();
  const lines = useLineStyles();
  const { editType, message, previousText, editAuthor, ruleName, scan, createdTime } = entry;
  if (editType === 'COMMENT') return <Comment entry={entry} />;
  return (
    <li className={styles.change}>
      {message}
      <div className={lines.small}>
        {ruleName ? `Rule "${ruleName}"` : (editAuthor?.displayName ?? 'Glacis')} ·{' '}
        <RelativeTime time={createdTime} />
        {scan && (
          <>
            {' · '}
            <Link to={`/scan/${scan.id}`} appearance="inline">
              scan {scan.id}
            </Link>
          </>
        )}
      </div>
      {previousText && (
        <details>
          <summary>The text before</summary>
          <CodeBlock code={previousText} />
        </details>
      )}
    </li>
  );
}
