import { writeFileSync } from 'node:fs';
import { printSchema } from 'graphql';
import { schema } from '@/server/graphql/schema';

writeFileSync(new URL('../src/api/schema.graphql', import.meta.url), `${printSchema(schema)}\n`);
