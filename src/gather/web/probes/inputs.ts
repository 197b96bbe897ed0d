import { messageOf, Refusal } from '@/domain/errors';
import { mediaTypeOf } from '@/facts/web';
import { maskUrl } from '@/facts/web-masking';
import type { Endpoint, Parameter, Site, SiteReply } from '../site';
import { conditions } from './conditions';
import { errors } from './errors';
import { expressions } from './expressions';
import { forgery } from './forgery';
import { isFreeText, isPassword, isToken, openForm } from './form';
import { headerLines } from './header-lines';
import { urlPlace, type Ledger } from './ledger';
import { newMarker } from './markers';
import { redirects } from './redirects';
import { reflection } from './reflection';
import { operationOf, urlOf, type Field } from './requests';
import type { Send } from './sender';
import { slotsOf } from './slots';
import { storage, type Watch } from './storage';
import type { Input } from './targets';
import { traversal } from './traversal';

const MAX_PARAMETERS = 40;
const FOR_EACH_INPUT = [reflection, errors, conditions, expressions, traversal, redirects, headerLines];
export const INPUT_PROBES = [...FOR_EACH_INPUT, storage, forgery];

export interface Bench {
  site: Site;
  send: Send;
  ledger: Ledger;
  watch: Watch;
}

function isProbed(parameter: Parameter): boolean {
  return !isToken(parameter) && !isPassword(parameter) && !/^(submit|image)$/.test(parameter.type ?? '');
}

/** An address, a number or a date has a form that a marker would fail. */
function takesAnyWord(parameter: Parameter): boolean {
  return isFreeText(parameter) && !/@|:\/\/|^[\d\W]+$/.test(parameter.value);
}

/** Why the answer to an endpoint's own values shows that probes will not reach the code behind it, if so. */
function whyRefused({ status }: SiteReply, url: string, logsIn: boolean): string | undefined {
  const expected = status < 400 || status === 404 || status === 410 || (logsIn && status < 500);
  return expected ? undefined : `${maskUrl(url)} answered its own sample values with status ${status}.`;
}

/** Probes each parameter in turn. Gives the answer to the endpoint's own values, if one came. */
export async function probeEndpoint(endpoint: Endpoint, bench: Bench): Promise<SiteReply | undefined> {
  const { site, send, ledger, watch } = bench;
  const url = urlOf(endpoint, endpoint.parameters);
  const place = urlPlace(url);
  const passwords = endpoint.parameters.filter(isPassword).length;
  const nested =
    endpoint.parameters.flatMap(slotsOf).filter(({ parameter }) => isPassword(parameter)).length - passwords;
  // Two passwords set one, and beside a nested one there may be a real name.
  if (passwords > 1 || nested > 0) return undefined;
  const miss = (reason: string): void =>
    ledger.miss(endpoint.method === 'POST' ? [...FOR_EACH_INPUT, storage] : FOR_EACH_INPUT, place, reason);
  const form = openForm(endpoint, send, site.loggedIn);
  const submit = async (...changes: Field[]): Promise<SiteReply> => {
    const reply = await form.submit(...changes);
    if (reply.cut && !/^(image|audio|video|font)\//.test(mediaTypeOf(reply.headers) ?? '')) miss(reply.cut);
    return reply;
  };
  await ledger.run(forgery, place, { site, form, url, send });
  const slots = form.endpoint.parameters.flatMap(slotsOf).filter(({ parameter }) => isProbed(parameter));
  if (slots.length === 0) return undefined;
  try {
    const { writes, field } = operationOf(endpoint);
    const baseline = await submit();
    const refused = whyRefused(baseline, url, passwords > 0);
    if (refused && [401, 403, 405].includes(baseline.status)) throw new Refusal(refused);
    if (refused) miss(refused);
    if (slots.length > MAX_PARAMETERS) miss(`Only ${MAX_PARAMETERS} parameters of a request are probed.`);
    const marked: Field[] = [];
    for (const { parameter, fill } of slots.slice(0, MAX_PARAMETERS)) {
      const marker = newMarker();
      const input: Input = {
        at: { url, item: field ? `${field}.${parameter.name}` : parameter.name },
        parameter,
        writes,
        baseline,
        marker,
        echo: await submit(fill(marker)),
        submit: (value, operator) => submit(fill(value, operator)),
        foundOn: endpoint.foundOn,
      };
      if (writes) await watch.lookNearby(input);
      if (takesAnyWord(parameter) && input.echo.status === baseline.status) marked.push(fill(marker));
      for (const probe of FOR_EACH_INPUT) await ledger.run(probe, place, input);
    }
    if (writes && marked.length > 0 && passwords === 0)
      watch.keepFresh({ url, mark: () => submit(...marked), restore: () => submit() });
    // A token or a session that ran out on the way would have made every later probe look harmless.
    const refusedNow = writes && whyRefused(await submit(), url, passwords > 0);
    if (refusedNow) miss(refusedNow);
    return baseline;
  } catch (error) {
    miss(messageOf(error));
    return undefined;
  }
}
