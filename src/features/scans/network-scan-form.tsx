import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useGraphqlMutation } from '@/api/use-graphql';
import { MAX_ADDRESSES } from '@/domain/network-target';
import { DEFAULT_CONNECT_RATE } from '@/domain/scope';
import { ExcludedHostsField, MoreOptions, RemoteForm, TextField, useTexts, wholeNumber } from './remote-form';

const CreateNetworkScan = graphql(`
  mutation CreateNetworkScan(
    $title: String
    $scanProfile: String
    $branch: String
    $agentKeys: [String!]
    $zone: String
    $scannerId: Int
    $networks: [String]!
    $ports: String
    $excludeHosts: [String!]
    $qps: Int
  ) {
    createNetworkScan(
      title: $title
      scanProfile: $scanProfile
      scanSource: { branch: $branch }
      agentKeys: $agentKeys
      zone: $zone
      scannerId: $scannerId
      networks: $networks
      ports: $ports
      excludeHosts: $excludeHosts
      qps: $qps
    ) {
      scan {
        id
      }
    }
  }
`);

const PROFILES = {
  'Fast Scan':
    'Tries the common TCP ports, names each service, and checks certificates, SSH, DNS, and what answers with no login.',
  'Full Scan':
    'Does the same on all 65,535 ports, and lists every TLS version and cipher. It takes much longer.',
  'Attack Surface Scan':
    'The lightest: DNS records, common ports, certificates and software. It never tries to use a service.',
};

interface NetworkScanFormProps {
  initialNetworks: readonly string[];
  initialZone?: string;
}

export function NetworkScanForm({ initialNetworks, initialZone }: NetworkScanFormProps): ReactNode {
  const host = useHost();
  const [texts, bind] = useTexts({ networks: initialNetworks.join('\n'), ports: '', excluded: '', rate: '' });
  const create = useGraphqlMutation(CreateNetworkScan, {
    quiet: true,
    onSuccess: ({ createNetworkScan }) => host.openLink(`/scan/${createNetworkScan.scan.id}`),
  });
  return (
    <RemoteForm
      targets="hosts"
      kind="network"
      profiles={PROFILES}
      initialZone={initialZone}
      pending={create.isPending}
      error={create.error?.message}
      onSubmit={(settings) =>
        create.mutate({
          ...settings,
          networks: [texts.networks],
          ports: texts.ports,
          excludeHosts: [texts.excluded],
          qps: wholeNumber('The rate', texts.rate),
        })
      }
      options={() => (
        <MoreOptions>
          <TextField
            {...bind('ports')}
            label="Ports"
            hint="A list such as 22,80-90, in place of the profile's ports."
          />
          <ExcludedHostsField {...bind('excluded')} />
          <TextField
            {...bind('rate')}
            label="Connections per second"
            hint={`${DEFAULT_CONNECT_RATE.toLocaleString('en')} unless you say otherwise. 0 lifts the cap.`}
          />
        </MoreOptions>
      )}
    >
      <TextField
        {...bind('networks')}
        label="Hosts and ranges"
        hint={`Names, addresses and CIDR ranges, one on each line, up to ${MAX_ADDRESSES.toLocaleString('en')} addresses.`}
        placeholder={'mail.example.com\n192.0.2.0/24'}
        rows={3}
      />
    </RemoteForm>
  );
}
