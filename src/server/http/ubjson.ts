import type { FastifyInstance } from 'fastify';
import { messageOf, Refusal } from '@/domain/errors';
import { decodeUbjson } from '@/formats/ubjson';

export const UBJSON = 'application/ubjson';

export function acceptUbjson(app: FastifyInstance): void {
  app.addContentTypeParser(UBJSON, { parseAs: 'buffer' }, async (_request: unknown, body: Buffer) => {
    try {
      return decodeUbjson(body);
    } catch (error) {
      throw new Refusal(`The request is not valid UBJSON: ${messageOf(error)}`);
    }
  });
}
