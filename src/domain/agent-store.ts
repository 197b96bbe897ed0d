// How the store names agents, and where the portal shows them.
import type { AgentTarget } from './agent';

/** docs/limits.md or docs/agents.md states each of these. */
export const STORE_LIMITS = {
  agents: 100,
  versions: 200,
  buildsKept: 100,
  buildsAtOnce: 5,
  looseFiles: 20,
  zipBytes: 100 * 1024 ** 2,
  gitBytes: 50 * 1024 ** 2,
  gitSeconds: 120,
};

export const BUILT_IN_PREFIX = 'glacis';
/** They are pages under the agents' own path, so no prefix or name may be one. */
export const RESERVED_WORDS = ['store', 'publish', 'edit', 'builds'];

export const AGENT_SHELVES = ['ENABLED', 'OWN', 'OTHERS', 'BUILT_IN'] as const;
export type AgentShelf = (typeof AGENT_SHELVES)[number];

export const TARGET_LABELS: Record<AgentTarget, string> = {
  web: 'Web',
  network: 'Network',
  android: 'Android',
  ios: 'iOS',
};

export interface GitSource {
  /** With no login. */
  url: string;
  /** A branch, a tag or a whole commit id. Empty for the default branch. */
  ref: string;
  /** Empty for the top of the repository. */
  folder: string;
}

/** An agent that a scan was to run. */
export interface ScanAgent {
  key: string;
  version?: string;
  /** Why it did not run. */
  problem?: string;
}

/** What a form gives the field in which agents are chosen. */
export interface AgentChoice {
  /** A monitor has none, since it scans targets of any kind. */
  target?: AgentTarget;
  /** Null for all that are enabled. */
  value: string[] | null;
  onChange: (keys: string[] | null) => void;
}

export interface AgentName {
  /** Without one, the name is of the caller's own agent, or else of a built-in pack. */
  prefix?: string;
  name: string;
}

export const agentKeyOf = ({ prefix, name }: Required<AgentName>): string => `agent/${prefix}/${name}`;

/** `prefix/name`, which is what the ids of its checks hold. */
export const shortKey = (key: string): string => key.replace(/^agent\/(?=.+\/)/, '');

/** Takes `agent/prefix/name`, `prefix/name` or `name`, in any letter case. */
export function parseAgentKey(key: string): AgentName | undefined {
  const [, prefix, name] = /^(?:([\w-]+)\/)?([\w-]+)$/.exec(shortKey(key.trim().toLowerCase())) ?? [];
  return name ? { prefix, name } : undefined;
}

const ROOT = '/library/agent';
export const STORE_PATH = `${ROOT}/store`;
export const PUBLISH_PATH = `${ROOT}/publish`;

export const agentPath = (key: string): string => `${ROOT}/${shortKey(key)}`;

/** A build has no agent while none of that name has been published. */
export function buildsPath(key?: string | null, buildId?: number): string {
  return `${key ? agentPath(key) : ROOT}/builds${buildId ? `/${buildId}` : ''}`;
}

export type AgentPage =
  | { page: 'detail'; key: string }
  | { page: 'edit'; key?: string }
  | { page: 'builds'; key?: string; buildId?: number };

/** Reads what follows `/library/agent/`, where the prefix, the name and the build's id are each optional. */
export function parseAgentPage(path: string): AgentPage | undefined {
  const segments = path.split('/').filter(Boolean);
  const at = segments.findIndex((segment) => segment === 'edit' || segment === 'builds');
  const [page, id, ...more] = at < 0 ? [] : segments.splice(at);
  const key = segments.join('/') || undefined;
  if (more.length > 0 || (key && !parseAgentKey(key))) return undefined;
  if (!page) return key ? { page: 'detail', key } : undefined;
  if (id === undefined) return { page: page === 'edit' ? page : 'builds', key };
  return page === 'builds' && /^[1-9]\d{0,8}$/.test(id) ? { page, key, buildId: Number(id) } : undefined;
}
