import { makeStyles } from '@fluentui/react-components';
import { use, useState, type ReactNode } from 'react';
import { useHost } from '@/api/host-context';
import { API_KEYS_PATH } from '@/domain/api-key';
import { PROPOSAL_HOURS } from '@/domain/mcp';
import { Section, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { PermissionsContext } from '@/ui/surroundings';
import { TabBar } from '@/ui/tab-bar';
import { CodeBlock } from '@/ui/text/code-block';
import { KEY_PLACEHOLDER, mcpSnippets } from './mcp-snippets';

const useStyles = makeStyles({
  page: { maxWidth: '820px' },
  points: { display: 'grid', gap: '6px', margin: 0, paddingLeft: '20px' },
});

function KeyNote(): ReactNode {
  return (
    <span>
      {use(PermissionsContext).includes('ADMIN') ? (
        <Link to={API_KEYS_PATH} appearance="inline">
          Make an API key
        </Link>
      ) : (
        'Ask an admin for an API key'
      )}
      . With the Reader role, the assistant can only read. With the User role, it can propose changes too.
    </span>
  );
}

export function McpSetup(): ReactNode {
  const styles = useStyles();
  const snippets = mcpSnippets(useHost().session().serverUrl);
  const kinds = Object.keys(snippets);
  const [kind, setKind] = useState(kinds[0] ?? '');
  const shown = snippets[kind] ?? [];
  const usesLogin = shown.some(({ code }) => code.includes(' login '));
  return (
    <Stack className={styles.page}>
      <Section title="Connect">
        <TabBar
          label="Assistant"
          tabs={kinds.map((id) => ({ id, label: id }))}
          selected={kind}
          onSelect={setKind}
        />
        {usesLogin ? (
          <span>The assistant starts a small program, which needs Node 20 or later and acts as you.</span>
        ) : (
          <KeyNote />
        )}
        {shown.map(({ caption, code }) => (
          <CodeBlock
            key={caption}
            code={code}
            caption={
              code.includes(KEY_PLACEHOLDER) ? `${caption}, with your key for ${KEY_PLACEHOLDER}` : caption
            }
          />
        ))}
      </Section>
      <Section title="What the assistant can do">
        <ul className={styles.points}>
          <li>It reads what the key or your login may read, and sends that to its own model.</li>
          <li>
            Its tools change nothing. They propose a change and give you a link, where you have{' '}
            {PROPOSAL_HOURS} hours to confirm it.
          </li>
          <li>
            Its tools never give test credentials, API keys, share tokens or the secrets of integrations.
          </li>
        </ul>
      </Section>
    </Stack>
  );
}
