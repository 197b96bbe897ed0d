import type { ColumnType, Generated, Selectable } from 'kysely';
import type { AgentCheck, AgentDefinition, CaseResult, SkippedTemplate } from '@/domain/agent';
import type { GitSource } from '@/domain/agent-store';
import type { JobStatus } from '@/domain/job';
import type { Json, OptionalJson } from '../../db/json';

/** A definition without its checks, which may number thousands. */
export type Outline = Omit<AgentDefinition, 'checks'>;

/** The value that an organisation gave an argument. A secret one is stored encrypted. */
export interface StoredArgument {
  name: string;
  value: string;
  isSecret: boolean;
}

type ListJson<Item> = ColumnType<Item[], string | undefined, string>;

interface FromGit {
  git: OptionalJson<GitSource>;
  /** Encrypted. A build holds it only until it ends. */
  gitToken: string | null;
}

interface AgentTable extends FromGit {
  id: Generated<number>;
  organisationId: number;
  prefix: string;
  name: string;
  isListed: Generated<boolean>;
}

/** A row is never changed. */
interface VersionTable {
  id: Generated<number>;
  organisationId: number;
  agentId: number;
  version: string;
  /** The version's three numbers. */
  rank: number[];
  definition: Json<Outline>;
  checkCount: number;
  checks: Json<AgentCheck[]>;
  skipped: Json<SkippedTemplate[]>;
  readme: string;
  searchText: string;
  /** The package. */
  fileId: number;
  createdTime: Generated<Date>;
}

interface BuildTable extends FromGit {
  id: Generated<number>;
  organisationId: number;
  agentId: number | null;
  userId: number | null;
  status: Generated<JobStatus>;
  commit: string | null;
  uploadName: string | null;
  /** The uploaded files as JSON, until the build ends. */
  fileId: number | null;
  /** As the definition gave them, if it could be read. */
  name: string | null;
  version: string | null;
  error: string | null;
  log: ListJson<string>;
  cases: ListJson<CaseResult>;
  skipped: ListJson<SkippedTemplate>;
  createdTime: Generated<Date>;
  endTime: Date | null;
}

/** An organisation has this row for each agent that it has enabled. */
interface UseTable {
  organisationId: number;
  agentId: number;
  /** Null to follow the highest version, which only the publisher may do. */
  versionId: number | null;
  arguments: Json<StoredArgument[]>;
}

declare module '../../db/tables' {
  interface Tables {
    agentPrefix: { organisationId: number; prefix: string };
    agent: AgentTable;
    agentVersion: VersionTable;
    agentBuild: BuildTable;
    agentUse: UseTable;
  }
}

export type Agent = Selectable<AgentTable>;
export type AgentVersion = Selectable<VersionTable>;
export type StoredBuild = Selectable<BuildTable>;
