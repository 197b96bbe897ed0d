import { Button, makeStyles, mergeClasses, ToggleButton, tokens } from '@fluentui/react-components';
import { ComposeRegular, HistoryRegular } from '@fluentui/react-icons';
import { useEffect, useState, type ReactNode } from 'react';
import { useMe } from '@/api/me';
import type { PageContext } from '@/domain/page-context';
import { Chat } from './chat';
import { ConversationList } from './conversation-list';
import { followOrganisation, openConversation } from './conversation-store';

const useStyles = makeStyles({
  column: { display: 'flex', flexDirection: 'column', flexGrow: 1, minWidth: 0, minHeight: 0 },
  view: { height: '100%' },
  bar: {
    display: 'flex',
    alignItems: 'center',
    gap: '2px',
    padding: '6px 8px 6px 14px',
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
  },
  title: { flexGrow: 1, margin: 0, fontSize: '14px', fontWeight: 600 },
  body: { display: 'flex', flexGrow: 1, minHeight: 0 },
  list: { flexGrow: 1, minWidth: 0, overflowY: 'auto' },
  side: { flex: '0 0 280px', borderRight: `1px solid ${tokens.colorNeutralStroke2}` },
  hidden: { display: 'none' },
});

interface CopilotViewProps {
  context: PageContext;
  /** The conversations stand beside the chat. Otherwise they take its place while they are shown. */
  wide?: boolean;
  autoFocus?: boolean;
  /** Further buttons for the title bar. */
  controls?: ReactNode;
}

/** The whole copilot, for the portal's window and the side panel alike. It fills the height of its parent. */
export function CopilotView({ context, wide = false, autoFocus, controls }: CopilotViewProps): ReactNode {
  const styles = useStyles();
  const [choice, setChoice] = useState({ wide, listed: wide });
  const listed = choice.wide === wide ? choice.listed : wide;
  const showChat = (): void => setChoice({ wide, listed: wide && listed });

  const organisationId = useMe()?.organisation?.id;
  useEffect(() => followOrganisation(organisationId), [organisationId]);

  return (
    <div className={mergeClasses(styles.column, styles.view)}>
      <div className={styles.bar}>
        <h2 className={styles.title}>Copilot</h2>
        <ToggleButton
          appearance="subtle"
          icon={<HistoryRegular />}
          title="Conversations"
          checked={listed}
          onClick={() => setChoice({ wide, listed: !listed })}
        />
        <Button
          appearance="subtle"
          icon={<ComposeRegular />}
          title="New Conversation"
          onClick={() => {
            openConversation();
            showChat();
          }}
        />
        {controls}
      </div>
      <div className={styles.body}>
        {listed && (
          <div className={mergeClasses(styles.list, wide && styles.side)}>
            <ConversationList onOpen={showChat} />
          </div>
        )}
        <div className={mergeClasses(styles.column, listed && !wide && styles.hidden)}>
          <Chat context={context} autoFocus={autoFocus} />
        </div>
      </div>
    </div>
  );
}
