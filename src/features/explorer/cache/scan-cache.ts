import type { QueryClient } from '@tanstack/react-query';
import type { TadaDocumentNode } from 'gql.tada';
import { ApiError, isNotFound, isTransient } from '@/api/api-error';
import { request, type RequestOptions } from '@/api/client';
import { graphql } from '@/api/graphql';
import type { Connection } from '@/api/host';
import { queryKeyOf } from '@/api/use-graphql';
import { loginOf } from './kept-user';
import type { Shelf } from './shelf';
import type { Stamp } from './store';
import { placeOf } from './tables';

/** For so long, the server's word holds that the scan is unchanged and that the user may read it. */
const TRUSTED_MS = 30_000;

const RevisionQuery = graphql(`
  query IdeRevision($scanId: Int!) {
    scan(scanId: $scanId) {
      ide {
        revision
      }
    }
  }
`);

export class NotKeptError extends Error {
  override readonly name = 'NotKeptError';

  constructor() {
    super('The server cannot be reached, and this was never fetched, so the browser has no copy of it.');
  }
}

function isGoneOrForbidden(error: unknown): boolean {
  return isNotFound(error) || (error instanceof ApiError && error.code === 'FORBIDDEN');
}

export interface AskOptions extends RequestOptions {
  /** For a prefetch: an old copy will not do, and an answer that cannot be kept is a `NoRoomError`. */
  mustKeep?: boolean;
}

export class NoRoomError extends Error {
  override readonly name = 'NoRoomError';
}

/** Answers about one scan. What cannot change comes from the browser if it can; the rest, only without the server. */
export class ScanCache {
  constructor(
    readonly scanId: number,
    readonly shelf: Shelf,
    private readonly connection: Connection,
    private readonly client: QueryClient,
  ) {}

  async ask<Result, Variables>(
    document: TadaDocumentNode<Result, Variables>,
    variables: NoInfer<Variables>,
    { mustKeep, ...options }: AskOptions = {},
  ): Promise<Result> {
    const { background } = options;
    const { table, isFixed } = placeOf(document, variables);
    const key = JSON.stringify(queryKeyOf(document, sorted(variables)));
    const kept = async (stamp: Stamp | undefined): Promise<{ answer: Result } | undefined> =>
      stamp && ((await this.shelf.get(table, stamp, key)) as { answer: Result } | undefined);
    try {
      const stamp = await this.currentStamp(background);
      const held = isFixed && (await kept(stamp));
      if (held) return held.answer;
      const binary = table === 'httpRequestResponse';
      const answer = await request(this.connection, document, variables, { ...options, binary });
      const keeping = this.shelf.put(table, stamp, { scanId: this.scanId, key, answer });
      if (mustKeep && !(await keeping)) throw new NoRoomError();
      return answer;
    } catch (error) {
      // It may be only one file that is missing, so the scan itself is asked about.
      if (isGoneOrForbidden(error)) await this.currentStamp(background, 0).catch(() => undefined);
      if (mustKeep || !isTransient(error)) throw error;
      const held = await kept(await this.shelf.stampOf(this.scanId, this.owner()));
      if (held) return held.answer;
      throw new NotKeptError();
    }
  }

  /** Asks the server how the scan stands, and drops whatever copy no longer fits. */
  currentStamp(background?: boolean, staleTime = TRUSTED_MS): Promise<Stamp> {
    const { scanId, shelf } = this;
    const owner = this.owner();
    return this.client.fetchQuery({
      queryKey: ['ide-stamp', scanId, owner],
      staleTime,
      retry: false,
      queryFn: async ({ queryKey }) => {
        try {
          const { scan } = await request(this.connection, RevisionQuery, { scanId }, { background });
          const stamp = { scanId, owner, revision: scan.ide.revision };
          // A logout or a switch meanwhile has cleared the cache, and it must stay so.
          if (owner === this.owner()) await shelf.admit(stamp);
          const before = this.client.getQueryData<Stamp>(queryKey);
          if (before && before.revision !== stamp.revision) this.refresh();
          return stamp;
        } catch (error) {
          if (isGoneOrForbidden(error)) await shelf.drop(scanId);
          throw error;
        }
      },
    });
  }

  /** Asks anew for all that is on screen of this scan. */
  private refresh(): void {
    void this.client.invalidateQueries({
      predicate: ({ queryKey }) => (queryKey[1] as { scanId?: number } | undefined)?.scanId === this.scanId,
    });
  }

  private owner(): string {
    const session = this.connection.session();
    return `${loginOf(session)}/${session.organisationId}`;
  }
}

/** The same variables give the same key, in whatever order they were written. */
function sorted(variables: unknown): unknown {
  return Object.fromEntries(Object.entries(variables ?? {}).sort(([one], [other]) => (one < other ? -1 : 1)));
}
