// No message here repeats a value, since any value may be a secret.
import { z } from 'zod';
import { CREDENTIAL_KINDS, type CredentialValues } from './credential';
import { Refusal } from './errors';
import { stepProblems, tidyStep, type TypedStep } from './ui-step-input';
import { parseWebAddress } from './web-address';

const MAX_LENGTH = 16_384;
const MAX_ROWS = 50;
/** The connection sets these itself. */
const RESERVED_HEADER =
  /^(host|connection|content-length|transfer-encoding|upgrade|expect|keep-alive|x-glacis-scan)$/i;

/** Kept as typed: a password may end in a space. */
const exact = (what: string): z.ZodString =>
  z
    .string({
      error: ({ input }) =>
        input == null ? `${what} is required.` : `${what} must be text. Put it in quotes.`,
    })
    .max(MAX_LENGTH, `${what} may be at most ${MAX_LENGTH} characters long.`)
    .regex(/\S/, `${what} is required.`);
const text = (what: string): z.ZodString => exact(what).trim();
const optional = (schema: z.ZodType<string>): z.ZodType<string | undefined> =>
  z.preprocess(
    (value) => (value == null || String(value).trim() === '' ? undefined : value),
    schema.optional(),
  );
const compact = (what: string, shape: RegExp, advice: string): z.ZodType<string> =>
  text(what)
    .overwrite((typed) => typed.replace(/[\s=-]/g, '').toUpperCase())
    .regex(shape, advice);
/** A path is on the scanned site. The fragment is kept, since it may name the view that holds the form. */
const address = (what: string): z.ZodType<string> =>
  text(what).transform((typed) =>
    /^\/(?![/\\])/.test(typed) ? typed : parseWebAddress(typed).href + (/#.*/.exec(typed)?.[0] ?? ''),
  );
const rows = <Row>(noun: string, row: z.ZodType<Row>): z.ZodType<Row[]> =>
  z
    .array(row, `Give a list of ${noun}s.`)
    .min(1, `Give at least one ${noun}.`)
    .max(MAX_ROWS, `Give at most ${MAX_ROWS} ${noun}s.`);

const header = z.object({
  name: text("A header's name")
    .overwrite((name) => name.replace(/:$/, ''))
    .regex(/^[\w!#$%&'*+.^`|~-]+$/, "A header's name holds no spaces or colons. Give its value apart.")
    .refine(
      (name) => !RESERVED_HEADER.test(name),
      'Host, Connection, Content-Length and their like cannot be set.',
    ),
  value: text("A header's value").regex(/^[\t\x20-\x7e]*$/, "A header's value is one line of ASCII."),
});

const step = z
  .custom<TypedStep>((typed) => typeof typed === 'object' && typed !== null, 'A step needs an action.')
  .superRefine((typed, checking) => {
    for (const { message } of stepProblems(typed ?? {}, 'web', MAX_LENGTH))
      checking.addIssue({ code: 'custom', message });
  })
  .transform(tidyStep);

/** Takes the secret out of the address that a setup QR code holds. */
function secretOfSetup(typed: unknown): unknown {
  if (typeof typed !== 'string' || !/^\s*otpauth:/i.test(typed)) return typed;
  if (/[?&](digits=(?!6\b)|period=(?!30\b)|algorithm=(?!sha1\b))/i.test(typed))
    throw new Refusal('Only codes of six digits, made with SHA-1 every 30 seconds, are supported.');
  return /[?&]secret=([a-z\d]*)/i.exec(typed)?.[1];
}

const account = { login: text('The login'), password: exact('The password') };

const schema: z.ZodType<CredentialValues> = z.discriminatedUnion(
  'kind',
  [
    z.object({
      kind: z.literal('loginPassword'),
      ...account,
      role: optional(text('The role')),
      url: optional(address('The login page')),
    }),
    z.object({
      kind: z.literal('basic'),
      ...account,
      login: account.login.regex(/^[^:]*$/, 'A login for Basic Authentication holds no colon.'),
    }),
    z.object({
      kind: z.literal('certificate'),
      certificate: text('The certificate').regex(
        /-----BEGIN CERTIFICATE-----/,
        'The certificate must be PEM, starting with -----BEGIN CERTIFICATE-----.',
      ),
      privateKey: text('The private key')
        .regex(
          /-----BEGIN [A-Z ]*PRIVATE KEY-----/,
          'The private key must be PEM, starting with -----BEGIN PRIVATE KEY-----.',
        )
        .refine(
          (pem) => !/(BEGIN |Proc-Type: 4,)ENCRYPTED/.test(pem),
          'Remove the passphrase from the private key.',
        ),
    }),
    z.object({ kind: z.literal('headers'), headers: rows('header', header) }),
    z.object({
      kind: z.literal('totp'),
      totpSecret: z.preprocess(
        secretOfSetup,
        compact(
          'The secret',
          /^[A-Z2-7]{16,}$/,
          'The secret is at least 16 of the letters A to Z and the digits 2 to 7.',
        ),
      ),
    }),
    z.object({ kind: z.literal('script'), steps: rows('step', step) }),
    z.object({
      kind: z.literal('email'),
      email: text('The e-mail address').regex(
        /^[^\s@]+@[^\s@]+$/,
        'An e-mail address looks like name@example.com.',
      ),
    }),
    z.object({
      kind: z.literal('phone'),
      phoneNumber: text('The phone number').regex(
        /^\+?[\d\s()./-]{4,30}$/,
        'A phone number holds digits, after an optional +.',
      ),
    }),
    z.object({
      kind: z.literal('address'),
      addressLine: text('The address'),
      city: optional(text('The city')),
      zipCode: optional(text('The postcode')),
      country: optional(text('The country')),
    }),
    z.object({
      kind: z.literal('creditCard'),
      number: compact('The card number', /^\d{12,19}$/, 'A card number has 12 to 19 digits.'),
      name: optional(text('The name')),
      expiry: optional(text('The expiry')),
      cvv: optional(compact('The security code', /^\d{3,4}$/, 'A security code has 3 or 4 digits.')),
    }),
    z.object({
      kind: z.literal('custom'),
      fields: rows('field', z.object({ name: text("A field's name"), value: exact("A field's value") })),
    }),
  ],
  `A credential's kind is one of: ${CREDENTIAL_KINDS.join(', ')}.`,
);

export function parseCredential(input: unknown): CredentialValues {
  const { data, error } = schema.safeParse(input);
  if (data) return data;
  const [{ message = '', path = [] } = {}] = error.issues;
  const row = path.find((part) => typeof part === 'number');
  throw new Refusal(row === undefined ? message : `Row ${row + 1}: ${message}`);
}
