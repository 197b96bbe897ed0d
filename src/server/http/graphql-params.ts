import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Refusal } from '@/domain/errors';
import { MAX_UPLOAD_BYTES } from '@/domain/scan';
import type { FileStore } from '../files/file-store';
import { Upload } from '../files/files';

function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(`The ${what} field of the request is not valid JSON.`);
  }
}

const Params = z.object({
  query: z.string(),
  operationName: z.string().nullish(),
  // Form posts, and some clients in every encoding, send the variables as JSON text.
  variables: z.preprocess(
    (value) => (typeof value === 'string' ? parseJson(value || 'null', 'variables') : value),
    z.record(z.string(), z.unknown()).nullish(),
  ),
});
export type GraphqlParams = z.infer<typeof Params>;

const FileMap = z.record(z.string(), z.array(z.string()));

export function readParams(body: unknown): GraphqlParams {
  const { data } = Params.safeParse(body);
  if (!data) throw new Refusal('The request needs a "query" string and, optionally, a "variables" object.');
  return data;
}

/** Puts the upload where the request left a null for it. Only own properties are followed. */
function place(params: GraphqlParams, path: string, upload: Upload): void {
  const steps = path.split('.');
  let holder: unknown = params;
  for (const [index, step] of steps.entries()) {
    if (steps[0] !== 'variables' || typeof holder !== 'object' || !holder || !Object.hasOwn(holder, step)) {
      throw new Refusal(`The map of the request names ${path}, which is not among its variables.`);
    }
    if (index === steps.length - 1) Reflect.set(holder, step, upload);
    else holder = Reflect.get(holder, step);
  }
}

/** Reads the GraphQL multipart convention. Files stream to disk and are added to `uploads`, for the caller to discard. */
export async function readMultipart(
  request: FastifyRequest,
  files: FileStore,
  uploads: Upload[],
): Promise<GraphqlParams> {
  const tooLarge = new Refusal(`An upload may be at most ${MAX_UPLOAD_BYTES / 1024 ** 3} GB.`);
  if (Number(request.headers['content-length']) > MAX_UPLOAD_BYTES + 1024 ** 2) throw tooLarge;
  const fields = new Map<string, unknown>();
  const byPart = new Map<string, Upload>();
  for await (const part of request.parts()) {
    if (part.type === 'field') {
      if (part.valueTruncated) throw new Refusal(`The ${part.fieldname} field of the request is too large.`);
      fields.set(
        part.fieldname,
        typeof part.value === 'string' ? parseJson(part.value, part.fieldname) : part.value,
      );
      continue;
    }
    const upload = new Upload(part.filename || 'upload', await files.receive(part.file));
    uploads.push(upload);
    if (part.file.truncated) throw tooLarge;
    byPart.set(part.fieldname, upload);
  }
  const params = readParams(fields.get('operations'));
  const { data: map } = FileMap.safeParse(fields.get('map') ?? {});
  if (!map) throw new Refusal('The map of the request must list, for each file, the variables that take it.');
  for (const [name, paths] of Object.entries(map)) {
    const upload = byPart.get(name);
    if (!upload) throw new Refusal(`The map of the request names the file "${name}", which was not sent.`);
    for (const path of paths) place(params, path, upload);
  }
  return params;
}
