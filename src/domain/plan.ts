import { DAY_MS } from './time-zone';
import { PRODUCT_WORDS, type Offer, type Product } from './catalogue';
import { centsFor } from './money';

export const FREQUENCIES = ['MONTHLY', 'ONEOFF', 'YEARLY'] as const;
export type Frequency = (typeof FREQUENCIES)[number];

export const FREQUENCY_LABELS: Record<Frequency, string> = {
  MONTHLY: 'Monthly',
  YEARLY: 'Yearly',
  ONEOFF: 'Once, for a month',
};

export const PROVIDERS = ['PAYPAL', 'STRIPE', 'WIRE'] as const;
export type Provider = (typeof PROVIDERS)[number];

export const PROVIDER_LABELS: Record<Provider, string> = {
  STRIPE: 'Card (Stripe)',
  PAYPAL: 'PayPal',
  WIRE: 'Wire transfer',
};

/** Their names for `--source-url`. */
export const PAYMENT_SOURCES = ['stripe', 'paypal'] as const;

export const PLAN_STATUSES = ['PENDING', 'ACTIVE', 'PAST_DUE', 'LAPSED', 'ENDED', 'ABANDONED'] as const;
export type PlanStatus = (typeof PLAN_STATUSES)[number];

export const INVOICE_STATUSES = ['OPEN', 'PAID', 'VOID'] as const;
export type InvoiceStatus = (typeof INVOICE_STATUSES)[number];

export const QUOTE_STATUSES = ['OPEN', 'ORDERED', 'PAID', 'EXPIRED', 'WITHDRAWN'] as const;
export type QuoteStatus = (typeof QUOTE_STATUSES)[number];

export const PLANS_PATH = '/plans';
export const MAX_SLOTS = 1_000_000;
const GRACE_DAYS = 7;

export interface Slots extends Product {
  count: number;
}

export interface PlanLine extends Slots {
  /** In cents. A quote has one amount for all its lines, and so none here. */
  amount?: number;
  /** Decimal text. */
  price?: string;
}

export const monthsOf = (frequency: Frequency): number => (frequency === 'YEARLY' ? 12 : 1);

export const priceOf = (offer: Pick<Offer, 'yearlyPrice' | 'monthlyPrice'>, frequency: Frequency): string =>
  frequency === 'YEARLY' ? offer.yearlyPrice : offer.monthlyPrice;

/** The months or days in one payment. Every month is charged as 30 days, and every year as 365. */
export function unitsPaid({ productType }: Product, frequency: Frequency): number {
  if (PRODUCT_WORDS[productType].per === 'month') return monthsOf(frequency);
  return frequency === 'YEARLY' ? 365 : 30;
}

export function lineAmount(slots: Slots, price: string, frequency: Frequency): number {
  return centsFor(price, slots.count * unitsPaid(slots, frequency));
}

/** The same day of a later month, or that month's last. */
export function periodEnd(start: Date, frequency: Frequency): Date {
  const end = new Date(start);
  end.setUTCMonth(start.getUTCMonth() + monthsOf(frequency));
  if (end.getUTCDate() !== start.getUTCDate()) end.setUTCDate(0);
  return end;
}

/** All that a plan's status follows from. Each time only ever moves forward, so the order of events does not matter. */
export interface PlanTimes {
  frequency: Frequency;
  paidTime: Date | null;
  paidUntil: Date | null;
  failedTime: Date | null;
  canceledTime: Date | null;
}

export const renews = ({ frequency, canceledTime }: PlanTimes): boolean =>
  frequency !== 'ONEOFF' && !canceledTime;

/** When its slots and features end. A plan that renews has some days for a late payment. */
export function endTimeOf(plan: PlanTimes): Date | null {
  return plan.paidUntil && new Date(plan.paidUntil.getTime() + (renews(plan) ? GRACE_DAYS * DAY_MS : 0));
}

export const lastPaymentFailed = ({ failedTime, paidTime }: PlanTimes): boolean =>
  failedTime !== null && (paidTime === null || failedTime > paidTime);

export function statusOf(plan: PlanTimes, now: Date): PlanStatus {
  const end = endTimeOf(plan);
  if (!end || !plan.paidUntil) return plan.canceledTime ? 'ABANDONED' : 'PENDING';
  if (end <= now) return renews(plan) ? 'LAPSED' : 'ENDED';
  return renews(plan) && (plan.paidUntil <= now || lastPaymentFailed(plan)) ? 'PAST_DUE' : 'ACTIVE';
}

export const isInForce = (status: PlanStatus): boolean => status === 'ACTIVE' || status === 'PAST_DUE';

export const invoiceNumber = (number: number): string => `INV-${String(number).padStart(6, '0')}`;
