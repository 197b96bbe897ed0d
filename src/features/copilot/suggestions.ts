import type { PageContext } from '@/domain/page-context';

function questionsAbout({
  host,
  ticketKey,
  vulnerabilityId,
  knowledgeBaseId,
  scanId,
  assetId,
}: PageContext): string[] {
  if (host) return ['What do we know about this site?'];
  if (ticketKey) return ['Explain this ticket'];
  if (vulnerabilityId || knowledgeBaseId) return ['How do I fix this?'];
  if (scanId) return ['Summarise this scan'];
  return assetId ? ['What do we know about this asset?'] : [];
}

/** First questions, each of which is answered without a model too. */
export function suggestionsFor(page: PageContext, seesTickets: boolean): string[] {
  const general = seesTickets
    ? ['What should we fix first?', 'Which tickets are overdue?']
    : ['List our assets'];
  return [...questionsAbout(page), ...general, '/help'];
}
