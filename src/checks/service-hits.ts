import type { Evidence } from '@/domain/evidence';
import {
  accessWithoutLogin,
  sshOffer,
  type LoginService,
  type OpenPort,
  type SshOffer,
  type Trial,
} from '@/facts/services';
import type { Check, Hit, Verdict } from './check';

export const NO_SERVICE = { notApplicable: 'No service was recognised on the ports that were tried.' };

export function softwareAt({ product, version }: OpenPort): string {
  return [product, version].filter(Boolean).join(' ');
}

function table(caption: string, fields: Record<string, string | undefined>): Evidence {
  const rows = Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return { kind: 'table', caption, columns: ['Field', 'Value'], rows };
}

/** The address is named in the message but is no part of the place, since load balancers change it. */
export function hitOn(at: OpenPort, problem: string, proof: Record<string, string> = {}): Hit {
  const { address, port, protocol, tls, banner } = at;
  const service = {
    Protocol: tls ? `${protocol}, over TLS` : protocol,
    Software: softwareAt(at),
    Banner: banner,
  };
  return {
    place: { kind: 'port', port, transport: 'tcp' },
    message: `Port ${port} of ${address} ${problem}.`,
    evidence: [table(`Port ${port} of ${address}`, { ...service, ...proof })],
  };
}

export function hitsOfTrial(
  { at, accepted, asked, answered }: Trial & { at: OpenPort },
  problem: string,
): Hit[] {
  return accepted ? [hitOn(at, problem, { Asked: asked, Answered: answered })] : [];
}

type Judging = Pick<Check, 'needs' | 'judge'>;

/** The working part of a check that a service asks for a login. */
export function onAccess(service: LoginService, name: string, problem: string): Judging {
  return {
    needs: { trial: accessWithoutLogin(service) },
    judge: ({ trial }: { trial: (Trial & { at: OpenPort }) | null }): Verdict =>
      trial ? hitsOfTrial(trial, problem) : { notApplicable: `No ${name} was recognised.` },
  };
}

/** The working part of a check on what an SSH server offers. `weak` picks the names that show the problem. */
export function onSshOffer(problem: string, weak: (offer: SshOffer) => string[]): Judging {
  return {
    needs: { offer: sshOffer() },
    judge({ offer }: { offer: (SshOffer & { at: OpenPort }) | null }): Verdict {
      if (!offer) return { notApplicable: 'No SSH server was recognised.' };
      const names = weak(offer).join(', ');
      return names ? [hitOn(offer.at, `${problem}: ${names}`, { Offered: names })] : [];
    },
  };
}
