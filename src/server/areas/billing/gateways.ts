import { Refusal } from '@/domain/errors';
import { PROVIDER_LABELS, type Provider } from '@/domain/plan';
import { ProviderFailure, type Gateway } from '@/integrations/payments/gateway';
import { raiseAlert } from '../../alerts';
import type { Context } from '../../context';
import { decryptSecret, forServerSecrets } from '../../secrets';
import { getSettings } from './settings-store';
import type { Settings } from './tables';

export type OnlineProvider = Exclude<Provider, 'WIRE'>;

export function isSetUp(settings: Settings, provider: Provider): boolean {
  const needs = {
    STRIPE: [settings.stripeKey, settings.stripeWebhookSecret],
    PAYPAL: [settings.paypalClientId, settings.paypalSecret, settings.paypalWebhookId],
    WIRE: [settings.wireInstructions],
  };
  return needs[provider].every(Boolean);
}

export function reachableProviders({ platform }: Context, settings: Settings): Provider[] {
  const possible: Provider[] = platform.config.offline ? ['WIRE'] : ['STRIPE', 'PAYPAL', 'WIRE'];
  return possible.filter((provider) => isSetUp(settings, provider));
}

export const providersOnOffer = (context: Context, settings: Settings): Provider[] =>
  settings.enabled ? reachableProviders(context, settings) : [];

async function gatewayOf(context: Context, provider: OnlineProvider): Promise<Gateway> {
  const settings = await getSettings(context);
  if (!isSetUp(settings, provider))
    throw new Refusal(`${PROVIDER_LABELS[provider]} is not set up on this server.`, 'NOT_FOUND');
  const { offline, dnsServer, sourceUrl } = context.platform.config;
  const site = { offline, dnsServer, standIn: sourceUrl?.[provider.toLowerCase()] };
  const plain = (secret: string | null): string => decryptSecret(forServerSecrets(context), secret ?? '');
  if (provider === 'STRIPE') {
    const { stripeGateway } = await import('@/integrations/stripe/gateway');
    const webhookSecret = plain(settings.stripeWebhookSecret);
    return stripeGateway({ ...site, key: plain(settings.stripeKey), webhookSecret });
  }
  const { paypalGateway } = await import('@/integrations/paypal/gateway');
  return paypalGateway({
    ...site,
    clientId: settings.paypalClientId,
    secret: plain(settings.paypalSecret),
    webhookId: settings.paypalWebhookId,
    sandbox: settings.paypalSandbox,
  });
}

/** Staff are alerted when the provider fails. */
export async function withGateway<Result>(
  context: Context,
  provider: OnlineProvider,
  work: (gateway: Gateway) => Promise<Result>,
): Promise<Result> {
  if (context.db.isTransaction) throw new Error('A payment provider was called inside a transaction');
  try {
    return await work(await gatewayOf(context, provider));
  } catch (error) {
    if (error instanceof ProviderFailure) {
      const description = 'An exchange with a payment provider failed.';
      raiseAlert(context.platform, { component: 'billing', description, detail: error.message });
    }
    throw error;
  }
}
