import { AttachRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { assetPath } from '@/domain/asset';
import { isUnfinished } from '@/domain/scan';
import { type Action, useOffer } from '@/ui/action';
import { ActionButton } from '@/ui/action-button';
import { ActionMenu } from '@/ui/action-menu';
import { Muted, Properties, Row, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import type { Scan } from '../scans';
import { BuildStateChip, useStateActions } from './build-state';
import { FilesDialog } from './files-dialog';

export function BuildSection({ scan }: { scan: Scan }): ReactNode {
  const { build, mappingName, sbomNames } = scan;
  const [adding, setAdding] = useState(false);
  const stateActions = useStateActions();
  const android = scan.assetType === 'android';
  const marks = build ? stateActions(build) : [];
  const add: Action = {
    label: android ? 'Add mapping or SBOM' : 'Add SBOM',
    icon: <AttachRegular />,
    permission: 'WRITE',
    disabled: isUnfinished(scan.progress) || scan.appPrunedTime !== null,
    run: () => setAdding(true),
  };
  useOffer([...marks, add]);
  const asset = scan.scannedAssets.scannedAssets[0]?.asset;
  return (
    <Section title="Build" controls={<ActionMenu label="Mark this build" actions={marks} />}>
      <Properties
        values={{
          State: build && <BuildStateChip state={build.state} />,
          Upload: build && asset && (
            <Link to={`${assetPath(asset)}?tab=builds`}>
              {build.current ? 'The latest' : 'Not the latest'}
            </Link>
          ),
          Mapping: android && !scan.appPrunedTime && (mappingName ?? <Muted>None</Muted>),
          SBOM: sbomNames.join(', ') || <Muted>None</Muted>,
        }}
      />
      <Row>
        <ActionButton action={add} size="small" />
      </Row>
      {adding && <FilesDialog scan={scan} onClose={() => setAdding(false)} />}
    </Section>
  );
}
