import type { CredentialKind } from '@/domain/credential';

export interface TextField {
  name: string;
  label: string;
  look?: 'secret' | 'pem';
  hint?: string;
}

interface KindForm {
  /** What a scan does with it. */
  use: string;
  fields?: TextField[];
  /** For a kind that is a list: the input's field, and what one row is called. */
  list?: { name: 'headers' | 'credentials' | 'steps'; noun: string };
}

const ACCOUNT: TextField[] = [
  { name: 'login', label: 'Login' },
  { name: 'password', label: 'Password', look: 'secret' },
];

export const KIND_FORMS: Record<CredentialKind, KindForm> = {
  loginPassword: {
    use: "Typed into the site's login form.",
    fields: [
      ...ACCOUNT,
      {
        name: 'url',
        label: 'Login page',
        hint: 'Optional. Without it, the scan uses the first login form that it finds.',
      },
      { name: 'role', label: 'Role', hint: 'Optional, such as customer or admin.' },
    ],
  },
  basic: { use: 'Sent in the Authorization header.', fields: ACCOUNT },
  headers: {
    use: 'Sent with each request: a bearer token, an API key or a cookie.',
    list: { name: 'headers', noun: 'header' },
  },
  totp: {
    use: 'Gives the one-time code that a login or a script asks for.',
    fields: [
      {
        name: 'totpSecret',
        label: 'Secret',
        look: 'secret',
        hint: 'The setup key, or the otpauth:// address of the QR code.',
      },
    ],
  },
  certificate: {
    use: 'Shown to a server that asks for a client certificate.',
    fields: [
      { name: 'certificate', label: 'Certificate (PEM)', look: 'pem' },
      { name: 'privateKey', label: 'Private key (PEM)', look: 'pem' },
    ],
  },
  script: {
    use: 'Steps that log in, in Chromium. A value may hold {{login}}, {{password}} or {{totp}}.',
    list: { name: 'steps', noun: 'step' },
  },
  email: { use: 'Fills e-mail fields.', fields: [{ name: 'email', label: 'Email address' }] },
  phone: { use: 'Fills phone fields.', fields: [{ name: 'phoneNumber', label: 'Phone number' }] },
  address: {
    use: 'Fills address fields.',
    fields: [
      { name: 'addressLine', label: 'Address' },
      { name: 'city', label: 'City' },
      { name: 'zipCode', label: 'Postcode' },
      { name: 'country', label: 'Country' },
    ],
  },
  creditCard: {
    use: "Fills card fields. Give your payment provider's test card, never a real one.",
    fields: [
      { name: 'number', label: 'Card number' },
      { name: 'name', label: 'Name on the card' },
      { name: 'expiry', label: 'Expiry', hint: 'Such as 12/30.' },
      { name: 'cvv', label: 'Security code', look: 'secret' },
    ],
  },
  custom: { use: 'Fills the form fields of these names.', list: { name: 'credentials', noun: 'field' } },
};
