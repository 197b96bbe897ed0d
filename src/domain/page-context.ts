/** What the user is looking at when they ask the copilot. */
export interface PageContext {
  /** The portal path, with its query. */
  page: string;
  ticketKey?: string | null;
  scanId?: number | null;
  knowledgeBaseId?: string | null;
  vulnerabilityId?: number | null;
  vulnerabilityRiskRating?: string | null;
  ticketStatus?: string | null;
  assetId?: number | null;
  /** In the side panel: the host of the current tab. */
  host?: string | null;
}

export const MAX_QUESTION_LENGTH = 4000;

/** The records that a portal path shows. */
export function contextOfPage(page: string): PageContext {
  const [path = ''] = page.split(/[?#]/);
  const text = (pattern: RegExp): string | undefined => pattern.exec(path)?.[1];
  const id = (pattern: RegExp): number | undefined => Number(text(pattern)) || undefined;
  return {
    page,
    ticketKey: text(/^\/remediation\/tickets\/(\w+-\d+)/),
    scanId: id(/^\/scan\/(?:ide\/)?(\d{1,9})(?:\/|$)/),
    vulnerabilityId: id(/^\/scan(?:\/\d+)?\/vuln\/id\/(\d{1,9})(?:\/|$)/),
    knowledgeBaseId: text(/^\/scan(?:\/\d+)?\/vuln\/(?!id\/)([^/]+)/),
    vulnerabilityRiskRating: text(/^\/scan\/.*\/risk\/([^/]+)/),
    ticketStatus: text(/^\/scan\/.*\/status\/([^/]+)/),
    assetId: id(/^\/inventory\/assets\/(?:\w+\/)?(\d{1,9})(?:\/|$)/),
  };
}
