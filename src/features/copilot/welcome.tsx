import { Button, makeStyles } from '@fluentui/react-components';
import { HistoryRegular, SparkleRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { usePermission } from '@/api/me';
import { useGraphql } from '@/api/use-graphql';
import type { PageContext } from '@/domain/page-context';
import { EmptyState } from '@/ui/states';
import { openConversation } from './conversation-store';
import { CopilotQuery, useConversations } from './queries';
import { suggestionsFor } from './suggestions';

const useStyles = makeStyles({
  suggestions: {
    display: 'flex',
    flexWrap: 'wrap',
    justifyContent: 'center',
    gap: '6px',
    marginTop: '-36px',
  },
  resume: { alignSelf: 'center', marginTop: '8px' },
});

export function Welcome({
  context,
  onAsk,
}: {
  context: PageContext;
  onAsk: (question: string) => void;
}): ReactNode {
  const styles = useStyles();
  const copilot = useGraphql(CopilotQuery, {}).data?.copilot;
  const latest = useConversations().data?.[0];
  const suggestions = suggestionsFor(context, usePermission('READ'));
  return (
    <>
      <EmptyState title="There is nothing to report." icon={<SparkleRegular />}>
        {copilot?.model &&
          `Ask about your assets, scans and tickets. Your questions and the records used go to ${copilot.model}.`}
        {copilot?.model === null &&
          'No language model is set up, so the copilot answers set questions from your records.'}
      </EmptyState>
      <div className={styles.suggestions}>
        {suggestions.map((question) => (
          <Button key={question} size="small" shape="circular" onClick={() => onAsk(question)}>
            {question}
          </Button>
        ))}
      </div>
      {latest && (
        <Button
          appearance="subtle"
          size="small"
          icon={<HistoryRegular />}
          className={styles.resume}
          onClick={() => openConversation(latest.id)}
        >
          Continue the last conversation
        </Button>
      )}
    </>
  );
}
