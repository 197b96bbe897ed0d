import { z } from 'zod';
import { parseJson } from '@/domain/json';
import { decimalOf } from '@/domain/money';
import { notVerified, type Checkout, type Delivery, type Gateway, type Order } from '../payments/gateway';
import { webAddress } from '../payments/provider-site';
import { PaypalClient, type PaypalSettings } from './client';
import { paypalEvent } from './events';

const MAX_NAME_LENGTH = 127;
const SIGNED_WITH = ['auth_algo', 'cert_url', 'transmission_id', 'transmission_sig', 'transmission_time'];
const DECLINED = ['INSTRUMENT_DECLINED', 'TRANSACTION_REFUSED', 'PAYER_ACTION_REQUIRED', 'PAYER_CANNOT_PAY'];

const Created = z.object({
  id: z.string(),
  links: z.array(z.object({ rel: z.string(), href: z.string() })).default([]),
});
const State = z.object({ status: z.string() });
const Verdict = z.object({ verification_status: z.string().optional() });

const moneyOf = ({ amount, currency }: Order): object => ({
  currency_code: currency,
  value: decimalOf(amount),
});

const returnsOf = ({ returnUrl, cancelUrl }: Order): object => ({
  return_url: returnUrl,
  cancel_url: cancelUrl,
  shipping_preference: 'NO_SHIPPING',
});

export function paypalGateway(settings: PaypalSettings): Gateway {
  const client = new PaypalClient(settings);
  const { site } = client;

  async function create(path: string, { reference }: Order, body: object): Promise<z.infer<typeof Created>> {
    const requestId = `${reference}-${path.split('/').at(-1)}`;
    return site.parse(Created, await client.call(path, { body: JSON.stringify(body), requestId }));
  }

  const approvalOf = ({ links }: z.infer<typeof Created>): string =>
    site.parse(webAddress, links.find(({ rel }) => rel === 'payer-action' || rel === 'approve')?.href);

  async function openOrder(order: Order, name: string): Promise<Checkout> {
    const created = await create('/v2/checkout/orders', order, {
      intent: 'CAPTURE',
      purchase_units: [{ custom_id: order.reference, description: name, amount: moneyOf(order) }],
      payment_source: { paypal: { experience_context: { ...returnsOf(order), user_action: 'PAY_NOW' } } },
    });
    return { checkoutId: created.id, checkoutUrl: approvalOf(created) };
  }

  async function openSubscription(order: Order, name: string): Promise<Checkout> {
    const product = await create('/v1/catalogs/products', order, { name, type: 'SERVICE' });
    const cycle = {
      sequence: 1,
      tenure_type: 'REGULAR',
      total_cycles: 0,
      frequency: { interval_unit: order.frequency === 'YEARLY' ? 'YEAR' : 'MONTH', interval_count: 1 },
      pricing_scheme: { fixed_price: moneyOf(order) },
    };
    const plan = await create('/v1/billing/plans', order, {
      product_id: product.id,
      name,
      billing_cycles: [cycle],
      // Arrears added to the next payment would make its amount wrong.
      payment_preferences: { auto_bill_outstanding: false },
    });
    const created = await create('/v1/billing/subscriptions', order, {
      plan_id: plan.id,
      custom_id: order.reference,
      application_context: { ...returnsOf(order), user_action: 'SUBSCRIBE_NOW' },
    });
    return { subscriptionId: created.id, checkoutUrl: approvalOf(created) };
  }

  async function verified({ body, headers }: Delivery): Promise<unknown> {
    const raw = body.toString();
    const event = parseJson(raw);
    const fields = SIGNED_WITH.map((name) => [name, headers[`paypal-${name.replace('_', '-')}`]] as const);
    if (!event || fields.some(([, value]) => !value)) throw notVerified();
    const start = JSON.stringify({ ...Object.fromEntries(fields), webhook_id: settings.webhookId });
    // The signature is over the very bytes, so they are not written anew. Having parsed, they are one JSON value.
    const verdict = await client.call('/v1/notifications/verify-webhook-signature', {
      body: `${start.slice(0, -1)},"webhook_event":${raw}}`,
      tolerate: ['VALIDATION_ERROR'],
    });
    if (site.parse(Verdict, verdict).verification_status !== 'SUCCESS') throw notVerified();
    return event;
  }

  return {
    open(order) {
      const name = order.name.slice(0, MAX_NAME_LENGTH);
      return order.frequency === 'ONEOFF' ? openOrder(order, name) : openSubscription(order, name);
    },
    read: async (delivery) => paypalEvent(site, await verified(delivery)),
    async capture(id) {
      const reply = await client.call(`/v2/checkout/orders/${encodeURIComponent(id)}/capture`, {
        body: '{}',
        tolerate: ['ORDER_ALREADY_CAPTURED', ...DECLINED],
      });
      return !DECLINED.includes(site.parse(State, reply).status);
    },
    async stop({ subscriptionId }) {
      if (!subscriptionId) return;
      const path = `/v1/billing/subscriptions/${encodeURIComponent(subscriptionId)}`;
      const found = site.parse(State, await client.call(path, { tolerate: ['RESOURCE_NOT_FOUND'] }));
      // One that awaits approval cannot be cancelled. It is stopped if it ever pays.
      if (found.status === 'ACTIVE' || found.status === 'SUSPENDED')
        await client.call(`${path}/cancel`, { body: JSON.stringify({ reason: 'The plan was cancelled.' }) });
    },
  };
}
