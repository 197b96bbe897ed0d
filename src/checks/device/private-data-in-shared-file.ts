import { sharedStorageLeaks } from '@/facts/device';
import { defineCheck } from '../check';
import { storedLeakHit } from '../device-hits';

export const privateDataInSharedFile = defineCheck({
  id: 'private-data-in-shared-file',
  kind: 'device',
  title: 'The running app left private data on shared storage',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:L/AC:L/PR:L/UI:N/S:U/C:L/I:N/A:N',
  cwe: [359],
  standards: ['MASVS-STORAGE-2'],
  summary: 'A file on shared storage holds an address, a phone number, a card number or a location.',
  description: `A computer that is plugged in can read shared storage, and so can apps with the storage permission.
Users do not expect to find their data there unless they exported it.`,
  recommendation: `Write to the app's private folder, and let the user choose where an export goes.

\`\`\`kotlin
registerForActivityResult(ActivityResultContracts.CreateDocument("text/csv")) { uri -> uri?.let(::export) }
\`\`\``,
  needs: { leaks: sharedStorageLeaks() },
  judge: ({ leaks }) => leaks.filter(({ kind }) => kind === 'private').map(storedLeakHit),
});
