import type { QueryClient } from '@tanstack/react-query';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { create } from 'zustand';
import type { Connection } from '@/api/host';
import { send } from '@/api/transport';
import { messageOf } from '@/domain/errors';
import type { PageContext } from '@/domain/page-context';

/** A question whose reply is not in the stored messages yet. */
export interface Exchange {
  question: string;
  reply: string;
  /** Stored messages after this one belong to the exchange, which shows them itself until it ends. */
  afterId: number;
  error?: string;
  controller: AbortController;
}

interface ConversationState {
  organisationId?: number;
  /** Undefined is a blank conversation, which the first question creates. */
  conversationId?: number;
  exchange?: Exchange;
}

export const useConversation = create<ConversationState>(() => ({}));

export function openConversation(conversationId?: number): void {
  useConversation.getState().exchange?.controller.abort();
  useConversation.setState({ conversationId, exchange: undefined });
}

/** A conversation belongs to one organisation, so a switch starts a blank one. */
export function followOrganisation(organisationId: number | undefined): void {
  const previous = useConversation.getState().organisationId;
  if (organisationId === undefined || organisationId === previous) return;
  if (previous !== undefined) openConversation();
  useConversation.setState({ organisationId });
}

async function* readEvents(response: Response): AsyncGenerator<{ event?: string; value: unknown }> {
  const events = response.body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream());
  const reader = events?.getReader();
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    yield { event: next.value.event, value: JSON.parse(next.value.data) };
  }
}

export async function ask(
  connection: Connection,
  queryClient: QueryClient,
  { question, context, afterId }: { question: string; context: PageContext; afterId: number },
): Promise<void> {
  const controller = new AbortController();
  let exchange: Exchange = { question, reply: '', afterId, controller };
  const isCurrent = (): boolean => useConversation.getState().exchange?.controller === controller;
  function update(change: Partial<Exchange>): void {
    exchange = { ...exchange, ...change };
    if (isCurrent()) useConversation.setState({ exchange });
  }

  useConversation.setState({ exchange });
  try {
    const response = await send(connection, '/apis/copilot/stream', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ question, context, conversationId: useConversation.getState().conversationId }),
      signal: controller.signal,
    });
    let done = false;
    for await (const { event, value } of readEvents(response)) {
      if (event === 'asked' && isCurrent()) useConversation.setState({ conversationId: Number(value) });
      if (event === 'text') update({ reply: exchange.reply + String(value) });
      done = event === 'done';
    }
    if (!done) throw new Error('The connection broke before the reply ended.');
    await queryClient.invalidateQueries();
    if (isCurrent()) useConversation.setState({ exchange: undefined });
  } catch (error) {
    update({ error: controller.signal.aborted ? 'The reply was stopped.' : messageOf(error) });
  }
}
