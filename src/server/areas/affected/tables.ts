import type { Generated } from 'kysely';

/** The latest rescan of an asset or a build for one question. It waits while it has neither a scan nor a problem. */
interface RescanTable {
  id: Generated<number>;
  organisationId: number;
  /** A `Matter`'s key. */
  question: string;
  assetId: number;
  buildId: number | null;
  jobId: string | null;
  scanId: number | null;
  problem: string | null;
}

/** The ticket that was opened for an asset and a question. */
interface TicketTable {
  organisationId: number;
  question: string;
  assetId: number;
  ticketId: number;
  /** It is for all of an owner's assets, so later ones join it. */
  isOfOwner: boolean;
}

declare module '../../db/tables' {
  interface Tables {
    affectedRescan: RescanTable;
    affectedTicket: TicketTable;
  }
}

/** A host, a live build of an app, or an app that has none. */
export interface Subject {
  assetId: number;
  buildId: number | null;
}
