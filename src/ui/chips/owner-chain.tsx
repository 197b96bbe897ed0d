import type { ReactNode } from 'react';
import { Muted } from '../detail-frame';

interface ChainedOwner {
  name: string;
  parent?: ChainedOwner | null;
}

function namesDownTo(owner: ChainedOwner | null | undefined): string[] {
  return owner ? [...namesDownTo(owner.parent), owner.name] : [];
}

/** An owner after its parents, as in "Group › Retail › Payments". When `brief`, they show only on hover. */
export function OwnerChain({ owner, brief }: { owner: ChainedOwner; brief?: boolean }): ReactNode {
  return (
    <span title={namesDownTo(owner).join(' › ')}>
      {!brief && <Muted>{namesDownTo(owner.parent).map((name) => `${name} › `)}</Muted>}
      {owner.name}
    </span>
  );
}
