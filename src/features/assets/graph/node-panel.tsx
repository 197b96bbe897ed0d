import { Button, Input, Link as TextButton, makeStyles, tokens } from '@fluentui/react-components';
import { DismissRegular, SearchRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { assetPath } from '@/domain/asset';
import { isAppScan } from '@/domain/scan';
import { ActionButton } from '@/ui/action-button';
import { OwnershipChip } from '@/ui/chips/ownership-chip';
import { Muted, Row, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { typeLabel } from '../asset-name';
import { CreateDialog } from '../edit/create-dialog';
import { containsAll } from '../tree';
import type { Graph, GraphEdge, GraphNode } from './graph';

const MOST_LISTED = 30;

const useStyles = makeStyles({
  head: { display: 'flex', alignItems: 'start', justifyContent: 'space-between', gap: '8px' },
  title: { margin: 0, fontSize: '14px', lineHeight: '24px' },
  caption: { margin: 0, fontSize: tokens.fontSizeBase200, color: tokens.colorNeutralForeground3 },
  list: { display: 'grid', gap: '6px', margin: 0, padding: 0, listStyleType: 'none' },
});

interface Entry {
  node: GraphNode;
  /** How it is linked to what comes before it. */
  relation?: string;
}

function NodeList({
  title,
  entries,
  onPick,
}: {
  title: string;
  entries: Entry[];
  onPick: (id: string) => void;
}): ReactNode {
  const styles = useStyles();
  if (entries.length === 0) return null;
  return (
    <Stack gap={6}>
      <p className={styles.caption}>{title}</p>
      <ul aria-label={title} className={styles.list}>
        {entries.slice(0, MOST_LISTED).map(({ node, relation }, index) => (
          <li key={index}>
            {relation && <Muted>{relation} </Muted>}
            <TextButton onClick={() => onPick(node.id)}>
              <bdi>{node.label}</bdi>
            </TextButton>
          </li>
        ))}
      </ul>
      {entries.length > MOST_LISTED && (
        <Muted>and {(entries.length - MOST_LISTED).toLocaleString('en')} more</Muted>
      )}
    </Stack>
  );
}

/** A node that is no asset yet. Its id starts with its zone. */
function Outsider({ node: { id, key, type } }: { node: GraphNode }): ReactNode {
  const [adding, setAdding] = useState(false);
  const [zone = ''] = id.split('/');
  return (
    <Row>
      <Muted>Not in the inventory</Muted>
      <ActionButton
        size="small"
        action={{ label: 'Add to inventory', permission: 'ATTACK_SURFACE_AUDIT', run: () => setAdding(true) }}
      />
      {adding && <CreateDialog asset={{ key, type, zone }} onClose={() => setAdding(false)} />}
    </Row>
  );
}

const BACKWARDS: Partial<Record<string, string>> = {
  'has subdomain': 'is under',
  'resolves to': 'is resolved from',
  'is an alias of': 'has the alias',
  'gets mail through': 'takes mail for',
  'is served by': 'serves',
  'is registered to': 'has registered',
  serves: 'is served by',
  calls: 'is called by',
};

interface NodePanelProps {
  graph: Graph;
  /** From a seed to the chosen node. Empty while none is chosen. */
  path: readonly string[];
  onPick: (id?: string) => void;
}

/** All that the picture offers, in words and for the keyboard. */
export function NodePanel({ graph: { nodes, edges }, path, onPick }: NodePanelProps): ReactNode {
  const styles = useStyles();
  const [typed, setTyped] = useState('');
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const across = (id: string | undefined, { fromId, toId, relation }: GraphEdge): Entry[] => {
    const node = fromId === id ? byId.get(toId) : toId === id && byId.get(fromId);
    return node
      ? [{ node, relation: fromId === id ? relation : (BACKWARDS[relation] ?? 'is linked from') }]
      : [];
  };
  const linksOf = (id: string | undefined): Entry[] => edges.flatMap((edge) => across(id, edge));
  const chosen = byId.get(path.at(-1) ?? '');

  if (!chosen) {
    // An app for Android and one for iOS often share their id.
    const found = nodes
      .filter(({ label }) => containsAll(label, [typed]))
      .map((node) => ({ node, relation: isAppScan(node.type) ? typeLabel(node.type) : undefined }));
    return (
      <Stack gap={12}>
        <Input
          aria-label="Find a node"
          placeholder="Find a node"
          contentBefore={<SearchRegular />}
          value={typed}
          onChange={(_event, { value }) => setTyped(value)}
        />
        <NodeList title="Nodes" entries={found} onPick={onPick} />
        {found.length === 0 && <Muted>No node has that name.</Muted>}
      </Stack>
    );
  }
  const steps = path.flatMap((id, index): Entry | never[] => {
    const node = byId.get(id);
    return linksOf(path[index - 1]).find((link) => link.node === node) ?? (node ? { node } : []);
  });
  return (
    <Stack gap={14}>
      <Stack gap={6}>
        <div className={styles.head}>
          <h2 className={styles.title}>
            <bdi>{chosen.label}</bdi>
          </h2>
          {/* The button that was pressed is gone, so the keyboard goes on from here. */}
          <Button
            key={chosen.id}
            autoFocus
            appearance="subtle"
            size="small"
            icon={<DismissRegular />}
            aria-label="Back to all nodes"
            onClick={() => onPick()}
          />
        </div>
        <Row>
          <Muted>{[typeLabel(chosen.type), chosen.ownerName].filter(Boolean).join(' · ')}</Muted>
          {chosen.ownershipType && <OwnershipChip ownership={chosen.ownershipType} />}
        </Row>
        {chosen.assetId ? (
          <Link to={assetPath({ id: chosen.assetId })}>Open the asset</Link>
        ) : (
          <Outsider node={chosen} />
        )}
      </Stack>
      {steps.length > 1 && <NodeList title="Path from a seed" entries={steps} onPick={onPick} />}
      <NodeList title="Links" entries={linksOf(chosen.id)} onPick={onPick} />
    </Stack>
  );
}
