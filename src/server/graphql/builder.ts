import SchemaBuilder from '@pothos/core';
import { GraphQLError } from 'graphql';
import type { Evidence } from '@/domain/evidence';
import type { Observation } from '@/domain/observation';
import type { Context } from '../context';
import { Upload } from '../files/files';

export interface RequestContext extends Context {
  /** The token that authenticated the request. Null on the public endpoint. */
  tokenId: number | null;
  /** The caller's network address, for throttles. */
  address: string;
}

export const builder = new SchemaBuilder<{
  Context: RequestContext;
  DefaultFieldNullability: false;
  Scalars: {
    DateTime: { Input: Date; Output: Date };
    Upload: { Input: Upload; Output: never };
    Evidence: { Input: never; Output: Evidence };
    Observation: { Input: never; Output: Observation };
  };
}>({ defaultFieldNullability: false });

builder.queryType();
builder.mutationType();

/** Spread into a root field that guests may call at /apis/public_graphql. */
export const PUBLIC = { extensions: { public: true } };

builder.scalarType('DateTime', {
  description: 'ISO 8601. A date alone, or a time with no offset, is read as UTC.',
  serialize: (date) => date.toISOString(),
  parseValue(value) {
    const text = typeof value === 'string' && /^\d{4}-\d\d-\d\d(T|$)/.test(value) ? value : '';
    const date = new Date(/T[\d:.]+$/.test(text) ? `${text}Z` : text);
    if (Number.isNaN(date.getTime()))
      throw new GraphQLError('Write a date as 2024-01-31 or 2024-01-31T12:00:00Z.');
    return date;
  },
});

builder.scalarType('Upload', {
  description: 'A file, sent by the GraphQL multipart convention.',
  serialize: () => null,
  parseValue(value) {
    if (value instanceof Upload) return value;
    throw new GraphQLError('Send the file as a part of a multipart request.');
  },
});

builder.scalarType('Evidence', {
  description: 'A JSON object whose `kind` is excerpt, http, certificate or table.',
  serialize: (evidence) => evidence,
});

builder.scalarType('Observation', {
  description:
    'A JSON object with what a scan saw of an asset: `live`, and any `app`, `services` and `fingerprints`.',
  serialize: (observation) => observation,
});
