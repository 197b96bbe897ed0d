import { catalogueWith, productName, sameProduct, type Offer, type Product } from '@/domain/catalogue';
import { Refusal } from '@/domain/errors';
import { FEATURES } from '@/domain/feature';
import { CURRENCIES, millionthsOf } from '@/domain/money';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { json } from '../../db/json';
import { encryptSecret, forServerSecrets } from '../../secrets';
import { limitedText, requiredText } from '../../text-input';
import { requireStaff } from '../accounts/staff';
import { serverWide } from './acting';
import * as store from './settings-store';
import type { Settings, Testimonial } from './tables';

const MAX_TESTIMONIALS = 20;

const TEXTS = {
  seller: ["The seller's details", 1000],
  wireInstructions: ['The wire instructions', 2000],
  paypalClientId: ["PayPal's client id", 200],
  paypalWebhookId: ["PayPal's webhook id", 50],
} as const;

const SECRETS = {
  stripeKey: [/^[sr]k_\w{1,250}$/, "Stripe's secret key starts with sk_ or rk_."],
  stripeWebhookSecret: [/^whsec_[!-~]{1,250}$/, "Stripe's signing secret starts with whsec_."],
  paypalSecret: [/^[!-~]{1,250}$/, "PayPal's secret is one word of at most 250 characters."],
} as const;

type Editable = Omit<Settings, 'offers' | 'lastInvoiceNumber'>;

/** What is left out stays. An empty secret removes it. */
export type SettingsInput = { [Key in keyof Editable]?: Editable[Key] | null };

const keysOf = <Key extends string>(table: Record<Key, unknown>): Key[] => Object.keys(table) as Key[];

export async function readSettings(context: Context): Promise<Settings> {
  await requireStaff(context);
  return store.getSettings(context);
}

export async function updateSettings(outer: Context, input: SettingsInput): Promise<Settings> {
  await requireStaff(outer);
  if (input.currency != null && !CURRENCIES.includes(input.currency))
    throw new Refusal(`The currency must be one of ${CURRENCIES.join(', ')}.`);
  return transact(serverWide(outer), async (context) => {
    const before = await store.lockSettings(context);
    const change: Partial<Editable> = {
      enabled: input.enabled ?? before.enabled,
      currency: input.currency ?? before.currency,
      paypalSandbox: input.paypalSandbox ?? before.paypalSandbox,
    };
    for (const key of keysOf(TEXTS))
      change[key] = limitedText(TEXTS[key][0], input[key] ?? before[key], TEXTS[key][1]);
    const replaced = keysOf(SECRETS).filter((key) => input[key] != null);
    await audit(context, 'admin.billing-update', { ...change, replaced });
    for (const key of replaced) {
      const [form, advice] = SECRETS[key];
      const secret = input[key]?.trim();
      if (secret && !form.test(secret)) throw new Refusal(advice);
      change[key] = secret ? await encryptSecret(forServerSecrets(context), secret) : null;
    }
    return store.patchSettings(context, change);
  });
}

function checkedPrice(typed: string): string {
  if (!millionthsOf(typed))
    throw new Refusal('Write a price above zero, such as 42 or 0.0413, with at most six decimals.');
  return typed.trim().replace(/^0+(?=\d)/, '');
}

/** With no values, the product goes back to its defaults. */
export async function updateOffer(
  outer: Context,
  product: Product,
  values?: Omit<Offer, keyof Product> | null,
): Promise<Offer[]> {
  await requireStaff(outer);
  const offer = values && {
    ...values,
    ...product,
    description: limitedText('The description', values.description, 200),
    yearlyPrice: checkedPrice(values.yearlyPrice),
    monthlyPrice: checkedPrice(values.monthlyPrice),
    features: FEATURES.filter((feature) => values.features.includes(feature)),
  };
  return transact(serverWide(outer), async (context) => {
    const others = (await store.lockSettings(context)).offers.filter((one) => !sameProduct(one, product));
    await audit(context, 'admin.price-update', { product: productName(product), ...offer });
    const { offers } = await store.patchSettings(context, {
      offers: json(offer ? [...others, offer] : others),
    });
    return catalogueWith(offers);
  });
}

export async function addTestimonial(
  outer: Context,
  input: { text: string; author: string; affiliation?: string | null },
): Promise<Testimonial> {
  await requireStaff(outer);
  const values = {
    text: requiredText('The text', input.text, 500),
    author: requiredText('The author', input.author, 100),
    affiliation: limitedText('The affiliation', input.affiliation ?? '', 100),
  };
  return transact(serverWide(outer), async (context) => {
    if ((await store.listTestimonials(context)).length >= MAX_TESTIMONIALS)
      throw new Refusal(`There can be at most ${MAX_TESTIMONIALS} testimonials.`);
    await audit(context, 'admin.testimonial-create', values);
    return store.insertTestimonial(context, values);
  });
}

export async function removeTestimonial(outer: Context, id: number): Promise<void> {
  await requireStaff(outer);
  await transact(serverWide(outer), async (context) => {
    const removed = await store.deleteTestimonial(context, id);
    if (!removed) throw new Refusal('Testimonial not found', 'NOT_FOUND');
    await audit(context, 'admin.testimonial-delete', { author: removed.author });
  });
}
