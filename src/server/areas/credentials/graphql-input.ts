import type { CredentialKind } from '@/domain/credential';
import { Refusal } from '@/domain/errors';
import { builder } from '../../graphql/builder';
import type { CredentialRequest } from './service';

/** What a kind needs is checked by the service, whose messages repeat no value. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- Pothos infers the shape
const texts = (name: string, ...fields: string[]) =>
  builder.inputType(name, { fields: (t) => Object.fromEntries(fields.map((field) => [field, t.string()])) });

export const NamedValueInput = builder.inputType('NamedValueInput', {
  fields: (t) => ({ name: t.string(), value: t.string() }),
});

export const StepInput = builder.inputType('ScriptStepInput', {
  description: 'A step of a Script or of a UI automation rule.',
  fields: (t) => ({
    action: t.string({ description: 'open, click, fill, select, press, wait or expect.' }),
    url: t.string(),
    selector: t.string(),
    value: t.string(),
    text: t.string(),
    key: t.string(),
    optional: t.boolean(),
  }),
});

const HeadersInput = builder.inputType('HeadersCredentialsInput', {
  fields: (t) => ({ headers: t.field({ type: [NamedValueInput] }) }),
});
const CustomInput = builder.inputType('CustomCredentialsInput', {
  fields: (t) => ({ credentials: t.field({ type: [NamedValueInput] }) }),
});
const ScriptInput = builder.inputType('ScriptCredentialsInput', {
  fields: (t) => ({ steps: t.field({ type: [StepInput] }) }),
});

const TEXT_INPUTS = {
  loginPassword: texts('LoginPasswordCredentialsInput', 'login', 'password', 'role', 'url'),
  basic: texts('BasicCredentialsInput', 'login', 'password'),
  totp2fa: texts('Totp2FACredentialsInput', 'totpSecret'),
  certificate: texts('CertificateCredentialsInput', 'certificate', 'privateKey'),
  email: texts('EmailCredentialsInput', 'email'),
  phone: texts('PhoneCredentialsInput', 'phoneNumber'),
  address: texts('AddressCredentialsInput', 'addressLine', 'city', 'zipCode', 'country'),
  creditCard: texts('CreditCardCredentialsInput', 'number', 'name', 'expiry', 'cvv'),
};

export const CredentialsInput = builder.inputType('TestCredentialsInput', {
  description: 'A name, hosts, and exactly one of the other fields.',
  fields: (t) => ({
    ...Object.fromEntries(Object.entries(TEXT_INPUTS).map(([field, type]) => [field, t.field({ type })])),
    headers: t.field({ type: HeadersInput }),
    script: t.field({ type: ScriptInput }),
    custom: t.field({ type: CustomInput }),
    name: t.string(),
    hosts: t.stringList({
      description: 'Only scans of these hosts, or of those below `*.name`, may use it.',
    }),
  }),
});

export function requestOf({ name, hosts, ...kinds }: typeof CredentialsInput.$inferInput): CredentialRequest {
  const [given, ...others] = Object.entries(kinds).filter(([, values]) => values != null);
  if (!given || others.length > 0)
    throw new Refusal('Give exactly one kind of credentials, such as loginPassword.');
  const [field, values] = given;
  const kind = field === 'totp2fa' ? 'totp' : (field as CredentialKind);
  return { name, hosts, values: { ...values, kind, fields: kinds.custom?.credentials } };
}
