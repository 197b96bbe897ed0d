import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { RequestContext } from './graphql/builder';
import type { JobDefinition, Schedule } from './queue/definition';

/** The two ways in which a route learns on whose behalf it runs. */
export interface Callers {
  /** Refuses with 401 unless the request carries a valid token. */
  member(request: FastifyRequest): Promise<RequestContext>;
  guest(request: FastifyRequest): Promise<RequestContext>;
}

/** What an area adds to the server, besides the GraphQL fields that importing it declares. */
export interface Area {
  jobs?: JobDefinition[];
  schedules?: Schedule[];
  routes?(app: FastifyInstance, callers: Callers): void;
}
