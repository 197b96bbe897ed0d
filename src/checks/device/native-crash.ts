import { appCrashes } from '@/facts/device';
import { defineCheck, type Hit } from '../check';
import { crashHit } from '../device-hits';

export const nativeCrash = defineCheck({
  id: 'native-crash',
  kind: 'device',
  title: 'The app crashes in native code',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:L/AC:H/PR:N/UI:R/S:U/C:L/I:L/A:L',
  cwe: [119],
  standards: ['MASVS-CODE-4'],
  summary: 'A signal ended the app while the scan used it.',
  description: `A bad memory access may let whoever controls the input change what the app runs. An abort is rated Low,
since the code stopped itself.`,
  recommendation: `Repeat the step with a build that has HWAddressSanitizer, which names the faulty access.

\`\`\`kotlin
externalNativeBuild { cmake { arguments += "-DANDROID_SANITIZE=hwaddress" } }
\`\`\``,
  needs: { crashes: appCrashes() },
  judge: ({ crashes }) =>
    crashes
      .filter(({ runtime }) => runtime === 'native')
      .map((crash): Hit => ({
        ...crashHit(crash),
        place: {
          kind: 'app',
          item: [crash.cause, crash.owner, crash.functionName].filter(Boolean).join(' '),
        },
        ...(crash.cause === 'SIGABRT' && { risk: 'LOW' }),
      })),
});
