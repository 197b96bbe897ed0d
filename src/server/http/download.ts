import type { FastifyReply } from 'fastify';
import type { Context } from '../context';
import type { StoredFile } from '../files/files';

/** Always as an attachment of unknown type, so that a stored file never runs in the portal's origin. */
export function asAttachment(reply: FastifyReply, name: string): FastifyReply {
  const plain = name.replace(/[^\w. -]/g, '_');
  const exact = encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return reply
    .type('application/octet-stream')
    .header('content-disposition', `attachment; filename="${plain}"; filename*=UTF-8''${exact}`);
}

export function sendFile({ platform }: Context, reply: FastifyReply, file: StoredFile): FastifyReply {
  return asAttachment(reply, file.name)
    .header('content-length', file.size)
    .send(platform.files.read(file.hash));
}
