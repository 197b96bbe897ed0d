import { certificateTrials } from '@/facts/device';
import { defineCheck, type Hit } from '../check';

export const unknownCertificateAccepted = defineCheck({
  id: 'unknown-certificate-accepted',
  kind: 'device',
  title: 'The running app accepts a certificate that nothing vouches for',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:H/A:N',
  cwe: [295],
  standards: ['MASVS-NETWORK-1'],
  summary: 'The app sent a request under a certificate from an authority that the device does not know.',
  description: `The scan made the authority itself, and did not give it to the device. Anyone on the same network can
do likewise, and then read and change the app's traffic.`,
  recommendation: `Remove the trust manager or the error handler that lets it through. For a test server, trust its
authority in debug builds alone.

\`\`\`xml
<debug-overrides>
  <trust-anchors><certificates src="@raw/test_ca" /></trust-anchors>
</debug-overrides>
\`\`\``,
  needs: { trials: certificateTrials() },
  judge({ trials }) {
    if (trials.length === 0)
      return { notApplicable: 'The app opened no TLS connection that the scan could try.' };
    return trials
      .filter(({ isAccepted }) => isAccepted)
      .map(({ origin }): Hit => ({
        place: { kind: 'origin', origin },
        message: `The app took the scan's own certificate for ${new URL(origin).host}.`,
        evidence: [
          {
            kind: 'table',
            caption: 'TLS connection',
            columns: ['Origin', 'Issuer', 'The app'],
            rows: [[origin, 'An authority that the device does not have', 'Sent a request']],
          },
        ],
      }));
  },
});
