import type { Logger } from 'pino';
import type { Alert } from '@/domain/server-alert';
import type { Explorer } from '@/explore/process/parent';
import { systemAccess, type Access } from './access';
import type { ServerConfig } from './config';
import type { Database } from './db/tables';
import type { FileStore } from './files/file-store';
import type { Foreground } from './foreground';
import type { Courier } from './queue/courier';

/** What one running server is made of. */
export interface Platform {
  /** In force now: `flags`, with what staff have set. It changes in place, so read a setting when it is needed. */
  config: ServerConfig;
  /** As the process was started. */
  flags: Readonly<ServerConfig>;
  db: Database;
  files: FileStore;
  courier: Courier;
  explorer: Explorer;
  /** Only with the embedded database. */
  foreground?: Foreground;
  log: Logger;
  /** For `raiseAlert` alone. */
  onAlert?: (alert: Alert) => void;
  /** For `secrets.ts` alone. */
  secretKey: Buffer;
  /** The address in links, with no trailing slash. */
  publicUrl: string;
  /** Off loopback, the first account can be made only with this, from the link printed at start. */
  setupToken?: string;
}

/** What led to work that Glacis does by itself. */
export interface Cause {
  userId: number | null;
  /** The jobs that led here, oldest first. */
  trail: string[];
  /** The name of the rule that is acting now. */
  ruleName?: string;
}

export interface Context {
  platform: Platform;
  /** Inside `transact` this is the transaction. The embedded database has one connection, so use no other. */
  db: Database;
  access: Access;
  cause?: Cause;
  afterCommit?: (() => void)[];
}

export function contextFor(platform: Platform, access: Access): Context {
  return { platform, db: platform.db, access };
}

/** As Glacis itself, in the same transaction. */
export function asSystem(context: Context, organisationId = context.access.organisationId): Context {
  return { ...context, access: systemAccess(organisationId) };
}

/** Runs the work in one transaction, or as part of the one already open. It must not wait on outside I/O. */
export async function transact<T>(context: Context, work: (context: Context) => Promise<T>): Promise<T> {
  if (context.db.isTransaction) return work(context);
  const afterCommit: (() => void)[] = [];
  const result = await context.db.transaction().execute((db) => work({ ...context, db, afterCommit }));
  for (const action of afterCommit) action();
  return result;
}

export function onceCommitted({ afterCommit }: Context, action: () => void): void {
  if (afterCommit) afterCommit.push(action);
  else action();
}
