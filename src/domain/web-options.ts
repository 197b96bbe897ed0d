import type { Credential } from './credential';

/** What a web scan may be told beyond its URLs. */
export interface WebOptions {
  /** Regular expressions. When any is given, only the start URLs and the URLs that match one are requested. */
  includePatterns?: string[];
  /** Regular expressions for URLs that are never requested. */
  excludePatterns?: string[];
  maxPages?: number;
  /** An OpenAPI description, a GraphQL schema or a HAR file. `path` may be a name in the file store. */
  apiSchema?: { path: string; name: string };
  credentials?: Credential[];
}
