import type { ReactNode } from 'react';
import { agentPath, shortKey } from '@/domain/agent-store';
import { someOf } from '@/domain/scan-words';
import { describeChoice } from '@/domain/ui-rule';
import { counted } from '@/domain/wording';
import { Muted, Properties, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import type { Scan } from './scans';

const HOSTS_SHOWN = 10;

function hosts(all: string[] | null): string | null {
  return all && someOf(all.slice(0, HOSTS_SHOWN), all.length);
}

function patterns(all: string[] | null): ReactNode {
  return all?.map((pattern) => (
    <div key={pattern}>
      <code>{pattern}</code>
    </div>
  ));
}

function agentLines({ agents, options }: Scan): ReactNode {
  if (agents.length === 0) return options.agentKeys?.length === 0 && 'None';
  return agents.map(({ key, version, problem }) => (
    <div key={key}>
      {version ? <Link to={`${agentPath(key)}?version=${version}`}>{shortKey(key)}</Link> : shortKey(key)}{' '}
      <Muted>{problem ? 'did not run' : version}</Muted>
    </div>
  ));
}

/** Left out when the scan ran with the defaults. */
export function ScanOptions({ scan }: { scan: Scan }): ReactNode {
  const { options, passiveHosts } = scan;
  const { qps, credentialIds, credentialNames } = options;
  const deleted = (credentialIds?.length ?? 0) - credentialNames.length;
  const values = {
    Ports: options.ports?.replaceAll(',', ', '),
    'Test credentials': [...credentialNames, ...(deleted > 0 ? [`${deleted} since deleted`] : [])].join(', '),
    'The app may reach': hosts(options.appHosts),
    'UI automation rules':
      options.uiRules.length > 0 &&
      options.uiRules.map((rule, index) => <div key={index}>{describeChoice(rule)}</div>),
    Agents: agentLines(scan),
    'API description': options.apiSchema,
    'Page limit': options.maxPages && counted(options.maxPages, 'page'),
    'Stay within': patterns(options.scopeUrlsRegexes),
    'Never request': patterns(options.filteredUrlRegexes),
    'Excluded hosts': hosts(options.excludeHosts),
    'Passive only': hosts(passiveHosts),
    Rate: qps === 0 ? 'No cap' : qps && `${qps.toLocaleString('en')} a second`,
    Proxy: options.proxy,
  };
  return (
    Object.values(values).some(Boolean) && (
      <Section title="Options">
        <Properties values={values} />
      </Section>
    )
  );
}
