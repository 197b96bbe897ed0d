import { tlsChain } from '@/facts/tls';
import { defineCheck } from '../check';
import { onChain } from '../tls-hits';

export const incompleteCertificateChain = defineCheck({
  id: 'incomplete-certificate-chain',
  kind: 'network',
  title: 'Incomplete certificate chain',
  risk: 'HARDENING',
  cwe: [296],
  standards: ['A02:2021'],
  summary: 'The server does not send the intermediate certificate that issued its own.',
  description: `Some browsers fetch or remember the missing certificate, which hides the fault. Apps, mail servers and
command-line clients fail, and are then often set to skip verification.`,
  recommendation: `Serve the server's certificate followed by its intermediates.

\`\`\`sh
cat site.crt intermediate.crt > fullchain.pem
\`\`\``,
  needs: { chain: tlsChain() },
  judge: onChain(({ own, intermediates, anchor, issuerUrl }) => {
    const omitted = intermediates.find(({ sent }) => !sent)?.certificate;
    if (omitted) return { does: `does not send the certificate of ${omitted.subject}`, shown: omitted };
    // With no pointer to its issuer, it more likely comes straight from a private root.
    if (anchor !== 'missing' || intermediates.length > 0 || !issuerUrl) return undefined;
    return { does: `does not send the certificate of ${own.issuer}`, shown: own, confidence: 'firm' };
  }),
});
