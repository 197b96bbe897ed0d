import { Button, makeStyles, Spinner } from '@fluentui/react-components';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode, UIEvent } from 'react';
import { ErrorState, LoadingState } from '@/ui/states';
import { Bubble, ReplyText } from './bubble';
import type { Exchange } from './conversation-store';
import { MessageView } from './message-view';
import type { Message } from './queries';

const LOAD_MARGIN_PX = 120;

const useStyles = makeStyles({
  // A reversed column stays at its end as a reply grows, and stays put as older messages arrive.
  scroller: {
    display: 'flex',
    flexDirection: 'column-reverse',
    flexGrow: 1,
    minHeight: 0,
    overflowY: 'auto',
  },
  thread: {
    display: 'flex',
    flexDirection: 'column',
    gap: '10px',
    boxSizing: 'border-box',
    width: '100%',
    maxWidth: '1400px',
    margin: '0 auto auto',
    padding: '12px',
  },
  typing: { justifyContent: 'flex-start', padding: '0 12px' },
});

interface ThreadProps {
  messages: UseInfiniteQueryResult<Message[]>;
  exchange?: Exchange;
  /** Shown while there is no message. */
  children: ReactNode;
}

export function Thread({ messages, exchange, children }: ThreadProps): ReactNode {
  const styles = useStyles();
  const { data, error, refetch, hasNextPage, isFetching, fetchNextPage } = messages;
  const typing = exchange !== undefined && !exchange.error;

  function loadOlderAtTop({ currentTarget: { scrollHeight, clientHeight, scrollTop } }: UIEvent): void {
    const atTop = scrollHeight - clientHeight + scrollTop < LOAD_MARGIN_PX;
    if (atTop && hasNextPage && !isFetching) void fetchNextPage();
  }

  return (
    <div
      role="log"
      aria-label="Messages"
      aria-busy={typing}
      tabIndex={0}
      className={styles.scroller}
      onScroll={loadOlderAtTop}
    >
      <div className={styles.thread}>
        {hasNextPage && (
          <Button appearance="subtle" size="small" onClick={() => fetchNextPage()}>
            Show earlier messages
          </Button>
        )}
        {!data && error && <ErrorState error={error} onRetry={refetch} />}
        {!data && !error && !exchange && <LoadingState />}
        {data?.length === 0 && !exchange && children}
        {data?.map(
          (message) =>
            (!exchange || message.id <= exchange.afterId) && (
              <MessageView key={message.id} message={message} />
            ),
        )}
        {exchange && <Bubble look="user">{exchange.question}</Bubble>}
        {exchange?.reply && (
          <Bubble look="assistant">
            <ReplyText text={exchange.reply} />
          </Bubble>
        )}
        {exchange?.error && <Bubble look="error">{exchange.error}</Bubble>}
        {typing && <Spinner size="extra-tiny" label="Copilot is typing" className={styles.typing} />}
      </div>
    </div>
  );
}
