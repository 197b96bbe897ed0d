// Runs templates in nuclei's format, as docs/templates.md describes them. A scan loads none of `read/`.
import type { ArgumentValues } from '@/domain/agent';
import { areaOf } from '@/domain/place';
import type { Look } from '../agents/engine';
import type { AgentWire } from '../agents/wire';
import { toBytes, type Value } from './language/values';
import { placeOf } from './run/hits';
import { TemplateRun } from './run/run';
import { spotsOf } from './run/spots';
import { createTraffic, type Traffic } from './run/traffic';
import { Visit } from './run/visit';
import type { Template } from './template';
import { whyUnset } from './variables';

/** What it sends before a POST may be used up by it, and what it sends afterwards may see its effect. */
function keepsToItself({ blocks }: Template): boolean {
  const requests = blocks.flatMap((block) => (block.protocol === 'http' ? block.requests : []));
  const isList = blocks.length === 1 && blocks[0]?.protocol === 'http' && !blocks[0].raw;
  return !isList && requests.length > 1 && requests.some(({ method }) => method === 'POST');
}

async function runTemplate(
  template: Template,
  variables: ArgumentValues,
  wire: AgentWire,
  traffic: Traffic,
): Promise<Look[]> {
  const given = new Map<string, Value>(
    Object.entries(variables).map(([name, value]) => [
      name,
      typeof value === 'string' ? toBytes(value) : value,
    ]),
  );
  const unset = template.needs.find((name) => !given.has(name));
  const looks = spotsOf(template, wire.target).map(async (spot): Promise<Look[]> => {
    const visit = new Visit(spot, wire, traffic, !keepsToItself(template));
    const outcome = unset
      ? { hits: [], gap: whyUnset(unset) }
      : await new TemplateRun(template, given, visit).run();
    return outcome ? [{ check: template.check.id, area: areaOf(placeOf(spot)), ...outcome }] : [];
  });
  return (await Promise.all(looks)).flat();
}

/** Gives a list for each run, in order. An empty one says that the template does not apply to this target. */
export function runTemplates(
  runs: { template: Template; variables: ArgumentValues }[],
  wire: AgentWire,
): Promise<Look[][]> {
  const traffic = createTraffic();
  return Promise.all(runs.map(({ template, variables }) => runTemplate(template, variables, wire, traffic)));
}
