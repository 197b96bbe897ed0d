import type { Credential } from './credential';

export const DEFAULT_MAX_PAGES = 1000;
export const MAX_PAGES = 20_000;

/** What a web scan may be told beyond its URLs. */
export interface WebOptions {
  /** Regular expressions. When any is given, only the start URLs and the URLs that match one are requested. */
  includePatterns?: string[];
  /** Regular expressions for URLs that are never requested. */
  excludePatterns?: string[];
  /** For each origin. */
  maxPages?: number;
  /** Pages with open findings. A crawl reads them even when no link leads there, to prove them fixed or gone. */
  revisit?: string[];
  /** An OpenAPI description, a GraphQL schema or a HAR file. `path` may be a name in the file store. */
  apiSchema?: { path: string; name: string };
  credentials?: Credential[];
}
