import { z } from 'zod';
import { Refusal } from '@/domain/errors';
import { whyBlocked } from '@/facts/web';
import { MAX_INSPECTED_ELEMENTS, minimise, type Inspection } from '@/facts/web-inspection';

const MAX_JSON_LENGTH = 2_000_000;

const word = z.string().max(500);
const sentence = z.string().max(5000);
const policy = z.string().max(64_000);
const url = z.url({ protocol: /^https?$/, normalize: true }).max(8192);

const shape: z.ZodType<Inspection> = z.object({
  response: z.object({
    url,
    status: z.int().min(200).max(599),
    headers: z.array(z.object({ name: word.toLowerCase(), value: policy })).max(200),
  }),
  cookies: z
    .array(
      z.object({
        name: sentence,
        secure: z.boolean(),
        httpOnly: z.boolean(),
        sameSite: z.enum(['strict', 'lax', 'none']).optional(),
      }),
    )
    .max(1000),
  document: z
    .object({
      resources: z
        .array(
          z.object({
            kind: z.enum(['script', 'style', 'frame', 'object', 'media']),
            url,
            integrity: z.boolean(),
          }),
        )
        .max(MAX_INSPECTED_ELEMENTS),
      forms: z
        .array(z.object({ action: url, method: word.optional(), hasPassword: z.boolean() }))
        .max(MAX_INSPECTED_ELEMENTS),
      metaPolicies: z.array(policy).max(100),
      metaReferrer: word.optional(),
      generators: z.array(word).max(100),
    })
    .nullable(),
  secrets: z
    .array(
      z.object({
        scriptUrl: url.optional(),
        patternId: z.string().regex(/^[a-z\d-]{1,60}$/),
        label: word,
        masked: z.string().regex(/^(.{0,8}|-----[A-Z ]{1,40}-----)\*{8}$/, 'A secret must arrive masked'),
        line: z.int().min(1),
      }),
    )
    .max(2000),
  documentGap: sentence.optional(),
  scriptGap: sentence.optional(),
});

function parseJson(text: string): unknown {
  if (text.length > MAX_JSON_LENGTH)
    throw new Refusal(
      `An inspection may be at most ${MAX_JSON_LENGTH.toLocaleString('en')} characters long.`,
    );
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('The inspection is not JSON.');
  }
}

/** Only facts are taken from the browser. Findings, ratings and coverage are the server's own work. */
export function parseInspection(text: string): Inspection {
  const { data, error } = shape.safeParse(parseJson(text));
  if (!data) {
    const [issue] = error.issues;
    throw new Refusal(`The inspection is not valid at "${issue?.path.join('.')}": ${issue?.message}.`);
  }
  const inspection = minimise(data);
  const blocked = whyBlocked(inspection.response.url, inspection.response.status);
  if (blocked) throw new Refusal(blocked);
  return inspection;
}
