import { Button, makeStyles } from '@fluentui/react-components';
import { DismissRegular, LockClosedRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { credentialReferences } from '@/domain/ui-references';
import type { UiStep } from '@/domain/ui-step';
import { StepWords } from '@/features/ui-rules/step-words';
import { useRecorder } from './recorder';

const useStyles = makeStyles({
  list: { display: 'grid', gap: '6px', margin: 0, paddingLeft: '22px' },
  line: { display: 'flex', alignItems: 'baseline', '& > span': { flexGrow: 1, minWidth: 0 } },
});

/** Once the recording has stopped, a step can be removed, and what it types made a secret. */
export function DeedList({ steps }: { steps: UiStep[] }): ReactNode {
  const styles = useStyles();
  const { deeds, isRecording } = useRecorder();
  const hide = (index: number): void =>
    useRecorder.setState({
      deeds: deeds.map((deed, at) =>
        at === index && deed.type === 'fill' ? { ...deed, kind: 'secret' } : deed,
      ),
    });
  return (
    <ol className={styles.list} aria-label="Recorded steps">
      {steps.map((step, index) => (
        <li key={index}>
          <div className={styles.line}>
            <StepWords step={step} />
            {!isRecording && step.action === 'fill' && credentialReferences([step]).length === 0 && (
              <Button
                appearance="subtle"
                size="small"
                icon={<LockClosedRegular />}
                title={`Keep the value of step ${index + 1} secret`}
                onClick={() => hide(index)}
              />
            )}
            {!isRecording && index > 0 && (
              <Button
                appearance="subtle"
                size="small"
                icon={<DismissRegular />}
                title={`Remove step ${index + 1}`}
                onClick={() => useRecorder.setState({ deeds: deeds.toSpliced(index, 1) })}
              />
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}
