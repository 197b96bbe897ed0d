import type { AgentCheck, ArgumentValues } from '@/domain/agent';
import { messageOf, Refusal } from '@/domain/errors';
import { runTemplates } from '../templates/engine';
import type { Template } from '../templates/template';
import type { Look } from './engine';
import { notRun, type CheckResult } from './judgement';
import type { Station } from './stations/station';
import type { AgentWire } from './wire';

const NOT_APPLICABLE = 'The target has nothing to which the template sends its requests.';

export interface TemplateRun {
  template: Template;
  variables: ArgumentValues;
}

function untilLate(wire: AgentWire, whyLate: () => string | undefined): AgentWire {
  async function inTime<Result>(send: () => Promise<Result>): Promise<Result> {
    const late = whyLate();
    if (late) throw new Refusal(late);
    return send();
  }
  return {
    target: wire.target,
    http: (request) => inTime(() => wire.http(request)),
    dns: (name, type) => inTime(() => wire.dns(name, type)),
    tcp: (to, work) => inTime(() => wire.tcp(to, work)),
    tls: (port, offer) => inTime(() => wire.tls(port, offer)),
  };
}

function resultOf(check: AgentCheck, looks: Look[], { closed = [], gap }: Station): CheckResult {
  const missed = new Set(looks.flatMap((look) => (look.gap ? look.area : [])));
  const areas = looks.map(({ area }) => area).filter((area) => !missed.has(area));
  return {
    check,
    hits: looks.flatMap(({ hits }) => hits),
    examined: [...areas, ...closed],
    gap: looks.find((look) => look.gap)?.gap ?? gap,
    ...(looks.length === 0 && { notApplicable: NOT_APPLICABLE }),
  };
}

/** Gives a result for each run, in order. */
export async function runTemplatesAt(
  station: Station,
  runs: TemplateRun[],
  whyLate: () => string | undefined = () => undefined,
): Promise<CheckResult[]> {
  const none = (reason: string): CheckResult[] => runs.map(({ template }) => notRun(template.check, reason));
  const { wire, inactive = whyLate() } = station;
  if (!wire || inactive) return none(inactive ?? NOT_APPLICABLE);
  try {
    const looks = await runTemplates(runs, untilLate(wire, whyLate));
    return runs.map(({ template }, index) => resultOf(template.check, looks[index] ?? [], station));
  } catch (error) {
    return none(`The templates broke off: ${messageOf(error)}`);
  }
}
