import { appCrashes } from '@/facts/device';
import { defineCheck, type Hit } from '../check';
import { crashHit } from '../device-hits';

export const uncaughtException = defineCheck({
  id: 'uncaught-exception',
  kind: 'device',
  title: 'The app crashes with an uncaught exception',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:L/AC:L/PR:N/UI:R/S:U/C:N/I:N/A:L',
  cwe: [248],
  standards: ['MASVS-CODE-4'],
  summary: 'An exception ended the app while the scan used it.',
  description: `The app met input or a state that it does not check for. If another app or a server can bring that
about, it can keep the app from working. The scan's proxy fails requests to undeclared hosts, which may be the cause.`,
  recommendation: `Check the value where it comes in, and handle the failure.

\`\`\`kotlin
val id = intent.getStringExtra("id")?.toLongOrNull() ?: return showError()
\`\`\``,
  needs: { crashes: appCrashes() },
  judge: ({ crashes }) =>
    crashes
      .filter(({ runtime }) => runtime === 'java')
      .map((crash): Hit => ({
        ...crashHit(crash),
        place: { kind: 'code', className: crash.owner, method: crash.functionName, item: crash.cause },
      })),
});
