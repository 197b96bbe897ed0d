import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Certificate } from '@/domain/evidence';
import { certificateFields } from '@/domain/evidence-text';
import { Properties } from '../detail-frame';

const useStyles = makeStyles({ fields: { padding: '10px 12px', fontSize: tokens.fontSizeBase200 } });

export function CertificateView({ certificate }: { certificate: Certificate }): ReactNode {
  return (
    <div className={useStyles().fields}>
      <Properties values={Object.fromEntries(certificateFields(certificate))} />
    </div>
  );
}
