import { readFileSync } from 'node:fs';
import { printSchema } from 'graphql';
import { expect, test } from 'vitest';
import { schema } from '@/server/graphql/schema';

test('the committed schema is the one that the server serves (npm run schema)', () => {
  expect(readFileSync('src/api/schema.graphql', 'utf8')).toBe(`${printSchema(schema)}\n`);
});
