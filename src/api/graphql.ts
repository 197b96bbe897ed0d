import { initGraphQLTada } from 'gql.tada';
import type { Evidence } from '@/domain/evidence';
import type { Observation } from '@/domain/observation';
import type { introspection } from './graphql-env';

export const graphql = initGraphQLTada<{
  introspection: introspection;
  disableMasking: true;
  scalars: { DateTime: string; Upload: Blob; Evidence: Evidence; Observation: Observation };
}>();
