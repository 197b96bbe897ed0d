// https://github.com/jaydenseric/graphql-multipart-request-spec, streamed from disk and of a known length.
import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import { Refusal } from '@/domain/errors';
import { MAX_UPLOAD_BYTES } from '@/domain/scan';

/** Stands for a file among an operation's variables. It holds none of the bytes. */
class DiskFile extends Blob {
  constructor(
    readonly path: string,
    readonly length: number,
  ) {
    super([]);
  }
}

export async function diskFile(typed: string): Promise<DiskFile> {
  const entry = await stat(typed).catch(() => undefined);
  if (!entry?.isFile()) throw new Refusal(`There is no file at ${typed}.`);
  if (entry.size > MAX_UPLOAD_BYTES) throw new Refusal(`${typed} is over the limit of 2 GB for an upload.`);
  await access(typed, constants.R_OK).catch(() => {
    throw new Refusal(`You have no permission to read ${typed}.`);
  });
  return new DiskFile(typed, entry.size);
}

/** By their paths among the variables. */
export function filesAmong(variables: object): [path: string, file: DiskFile][] {
  return Object.entries(variables)
    .flatMap(([name, value]: [string, unknown]): [string, unknown][] =>
      Array.isArray(value) ? value.map((one, at) => [`${name}.${at}`, one]) : [[name, value]],
    )
    .filter((entry): entry is [string, DiskFile] => entry[1] instanceof DiskFile);
}

export interface Body {
  headers: Record<string, string>;
  body: string | Uint8Array | Readable;
}

export function encodeOperation(query: string, variables: object, onSent?: (fraction: number) => void): Body {
  const files = filesAmong(variables);
  const operations = JSON.stringify({ query, variables }, (_, value: unknown) =>
    value instanceof DiskFile ? null : value,
  );
  if (files.length === 0) return { headers: { 'content-type': 'application/json' }, body: operations };

  const boundary = randomUUID();
  const head = (name: string, more = ''): string =>
    `--${boundary}\r\nContent-Disposition: form-data; name="${name}"${more}\r\n\r\n`;
  const map = JSON.stringify(Object.fromEntries(files.map(([at], index) => [index, [`variables.${at}`]])));
  const pieces = [
    `${head('operations')}${operations}\r\n${head('map')}${map}\r\n`,
    ...files.flatMap(([, file], index) => {
      const name = path.basename(file.path).replace(/["\\\p{Cc}]/gu, '_');
      return [
        head(String(index), `; filename="${name}"\r\nContent-Type: application/octet-stream`),
        file,
        '\r\n',
      ];
    }),
    `--${boundary}--\r\n`,
  ].map((piece) => (typeof piece === 'string' ? Buffer.from(piece) : piece));
  const total = pieces.reduce((sum, { length }) => sum + length, 0);

  async function* chunks(): AsyncIterable<Buffer> {
    let sent = 0;
    for (const piece of pieces) {
      const source =
        piece instanceof DiskFile ? (createReadStream(piece.path) as AsyncIterable<Buffer>) : [piece];
      for await (const chunk of source) {
        yield chunk;
        onSent?.((sent += chunk.length) / total);
      }
    }
  }
  return {
    headers: { 'content-type': `multipart/form-data; boundary=${boundary}`, 'content-length': String(total) },
    body: Readable.from(chunks(), { objectMode: false }),
  };
}
