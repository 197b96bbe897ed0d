import type { Generated, Selectable } from 'kysely';
import type { JobStatus } from '@/domain/job';
import type { Access } from '../access';
import type { Cause } from '../context';
import type { Json } from '../db/json';

interface JobTable {
  id: Generated<string>;
  organisationId: number;
  userId: number | null;
  name: string;
  data: Json<unknown>;
  access: Json<Access>;
  cause: Json<Cause>;
  /** A job without a title is internal: nobody watches it, and its row goes when it succeeds. */
  title: string | null;
  path: string | null;
  status: Generated<JobStatus>;
  progress: Generated<number>;
  step: string | null;
  error: string | null;
  /** For staff: the class and call stack of the unexpected error that ended it. */
  fault: string | null;
  /** When staff took the failed job off their list. */
  discardTime: Date | null;
  resultFileId: number | null;
  attempt: Generated<number>;
  failures: Generated<number>;
  /** The transactions of its attempts. By it an attempt knows that the database has lost one. */
  writeCount: Generated<number>;
  /** When the job counts as abandoned and is sent again. Null once no worker is answerable for it. */
  leaseTime: Date | null;
  createdTime: Generated<Date>;
  endTime: Date | null;
}

declare module '../db/tables' {
  interface Tables {
    job: JobTable;
  }
}

export type Job = Selectable<JobTable>;
