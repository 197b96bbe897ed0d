import { sharedStorageLeaks } from '@/facts/device';
import { defineCheck } from '../check';
import { storedLeakHit } from '../device-hits';

export const secretInSharedFile = defineCheck({
  id: 'secret-in-shared-file',
  kind: 'device',
  title: 'The app writes a secret to shared storage',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:L/AC:L/PR:L/UI:N/S:U/C:H/I:N/A:N',
  cwe: [922],
  standards: ['MASVS-STORAGE-1'],
  summary: 'A file on shared storage holds a password, a token or a key.',
  description: `A computer that is plugged in can read shared storage, and so can apps with the storage permission.
Up to Android 9 that includes the app's own folder there. Files outside that folder stay when the app is removed.`,
  recommendation: `Revoke the secret, and write to the app's private folder.

\`\`\`kotlin
File(context.noBackupFilesDir, "session").writeBytes(encrypted)
\`\`\``,
  needs: { leaks: sharedStorageLeaks() },
  judge: ({ leaks }) => leaks.filter(({ kind }) => kind === 'secret').map(storedLeakHit),
});
