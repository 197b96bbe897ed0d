import type { GitSource } from '@/domain/agent-store';
import { Refusal } from '@/domain/errors';
import type { Context } from '../../context';
import { encryptSecret } from '../../secrets';
import { limitedText, requiredText } from '../../text-input';
import type { Agent } from './tables';

export interface GitInput {
  url: string;
  ref?: string | null;
  folder?: string | null;
  /** Left out, the stored one stays. Empty text removes it. */
  token?: string | null;
}

export type SealedSource = Pick<Agent, 'git' | 'gitToken'>;

/** No message repeats what was typed, which may hold a token. */
function checkedUrl(typed: string): string {
  const text = requiredText('The git URL', typed, 1000);
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'https:' || url.search || url.hash)
    throw new Refusal(
      "Give the repository's https address, such as https://git.example.com/team/checks.git. SSH and plain http are not used.",
    );
  if (url.password) throw new Refusal('Take the login out of the git URL, and enter it as the token.');
  // The clone addresses of Bitbucket and Azure DevOps start with a user's name.
  return url.origin + url.pathname.replace(/\/+$/, '');
}

function checkedSource(input: GitInput): GitSource {
  const ref = limitedText('The ref', input.ref ?? '', 200);
  if (/[\s\p{Cc}~^:?*[\\]|\.\./u.test(ref))
    throw new Refusal('The ref must be the name of a branch or a tag, or a whole commit id.');
  const parts = limitedText('The folder', input.folder ?? '', 500)
    .split(/[/\\]/)
    .filter((part) => part && part !== '.');
  if (parts.includes('..')) throw new Refusal('The folder must lie within the repository.');
  return { url: checkedUrl(input.url), ref, folder: parts.join('/') };
}

/** A stored token goes only with the address that it was entered for. Otherwise one who cannot read it could send it away. */
export async function sealSource(
  context: Context,
  input: GitInput,
  stored?: SealedSource,
): Promise<SealedSource> {
  const git = checkedSource(input);
  if (input.token == null) return { git, gitToken: stored?.git?.url === git.url ? stored.gitToken : null };
  const token = limitedText('The token', input.token, 2000);
  return { git, gitToken: token ? await encryptSecret(context, token) : null };
}
