import type { ReactNode } from 'react';
import { Muted, Properties, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';

export function ImportHelp(): ReactNode {
  return (
    <>
      <Section title="What Glacis reads">
        <Properties
          values={{
            Web: 'ZAP, Burp XML, nuclei',
            Network: 'nmap XML, Nessus',
            Apps: 'MobSF, Ostorlab',
            Code: 'SARIF, Trivy, CycloneDX',
            Lists: 'CSV, Excel, DefectDojo',
            Glacis: 'JSON, SARIF, CSV',
          }}
        />
        <Muted>
          The format is recognised from the content. A report verifies only its own tool's findings, on the
          targets that it lists.
        </Muted>
        <Link to="/docs/import">How importing works</Link>
      </Section>
      <Section title="Moving from DefectDojo?">
        <Muted>
          Its export of findings brings first-seen dates, notes, false positives and accepted risks.
        </Muted>
        <Link to="/docs/import#move-from-defectdojo">Steps for the move</Link>
      </Section>
    </>
  );
}
