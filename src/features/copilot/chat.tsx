import { useQueryClient } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import { useHost } from '@/api/host-context';
import type { PageContext } from '@/domain/page-context';
import { ask, useConversation } from './conversation-store';
import { Prompt } from './prompt';
import { useMessages } from './queries';
import { Thread } from './thread';
import { Welcome } from './welcome';

/** The active conversation and its prompt. The parent is a flex column. */
export function Chat({ context, autoFocus }: { context: PageContext; autoFocus?: boolean }): ReactNode {
  const host = useHost();
  const queryClient = useQueryClient();
  const { conversationId, exchange } = useConversation();
  const messages = useMessages(conversationId);
  const box = useRef<HTMLTextAreaElement>(null);

  // What was typed about one page is not carried to the next.
  const subject = context.host ?? context.page;
  const [draft, setDraft] = useState({ subject, text: '' });
  if (draft.subject !== subject) setDraft({ subject, text: '' });

  function send(question: string): void {
    setDraft({ subject, text: '' });
    // The button that was pressed is about to go.
    box.current?.focus();
    void ask(host, queryClient, {
      question: question.trim(),
      context,
      afterId: messages.data?.at(-1)?.id ?? 0,
    });
  }

  return (
    <>
      <Thread key={conversationId} messages={messages} exchange={exchange}>
        <Welcome context={context} onAsk={send} />
      </Thread>
      <Prompt
        box={box}
        text={draft.text}
        placeholder={context.host ? `Ask about ${context.host}` : 'Ask a question, or type /help'}
        autoFocus={autoFocus}
        onChange={(text) => setDraft({ subject, text })}
        onSend={() => send(draft.text)}
        onStop={exchange && !exchange.error ? () => exchange.controller.abort() : undefined}
      />
    </>
  );
}
