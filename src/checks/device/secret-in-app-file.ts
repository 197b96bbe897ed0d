import { privateStorageLeaks } from '@/facts/device';
import { defineCheck, type Hit } from '../check';
import { storedLeakHit } from '../device-hits';

export const secretInAppFile = defineCheck({
  id: 'secret-in-app-file',
  kind: 'device',
  title: 'The app stores a secret unencrypted',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:P/AC:H/PR:L/UI:N/S:U/C:L/I:L/A:N',
  cwe: [312],
  standards: ['MASVS-STORAGE-1'],
  summary: "A file in the app's own folder holds a password, a token or a key in clear.",
  description: `Other apps cannot read the folder, but it goes into backups, and is open on a rooted device and to any
flaw that lets a file be read. A password is rated Medium, since it outlives a session and is often used elsewhere.`,
  recommendation: `Keep no password. Encrypt a token with a key that stays in the Android Keystore.

\`\`\`kotlin
val cipher = Cipher.getInstance("AES/GCM/NoPadding").apply { init(Cipher.ENCRYPT_MODE, keystoreKey) }
file.writeBytes(cipher.iv + cipher.doFinal(token.toByteArray()))
\`\`\``,
  needs: { leaks: privateStorageLeaks() },
  judge: ({ leaks }) =>
    leaks
      .filter(({ kind }) => kind === 'secret')
      .map((leak): Hit => ({ ...storedLeakHit(leak), ...(leak.id === 'password' && { risk: 'MEDIUM' }) })),
});
