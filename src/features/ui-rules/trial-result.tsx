import { Button, makeStyles, Spinner, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { usePermitted } from '@/ui/action';
import { Muted, Row, Stack } from '@/ui/detail-frame';
import { Notice } from '@/ui/notice';
import { Loaded } from '@/ui/states';
import { TextImage } from '@/ui/text/text-image';
import { isUnderWay, TrialChip } from './trial-chip';

const TrialQuery = graphql(`
  query UiTrial($id: Int!) {
    uiTrial(uiTrialId: $id) {
      state
      target
      message
      steps {
        description
        outcome
        detail
        place
        screenshot
      }
    }
  }
`);
const StopTrial = graphql(`
  mutation StopUiTrial($id: Int!) {
    stopUiTrial(uiTrialId: $id) {
      trial {
        id
      }
    }
  }
`);

const POLL_MS = 1500;

const useStyles = makeStyles({
  steps: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill, minmax(min(240px, 100%), 1fr))',
    gap: '16px',
    margin: 0,
    padding: 0,
    listStyle: 'none',
    overflowWrap: 'anywhere',
    '& button': { outline: `1px solid ${tokens.colorNeutralStroke2}` },
    '& button:focus-visible': { outline: `2px solid ${tokens.colorStrokeFocus2}` },
  },
});

export function TrialResult({ id }: { id: number }): ReactNode {
  const styles = useStyles();
  const query = useGraphql(
    TrialQuery,
    { id },
    { poll: (result) => isUnderWay(result?.uiTrial.state) && POLL_MS },
  );
  const stopping = useGraphqlMutation(StopTrial);
  const [stop] = usePermitted([{ label: 'Stop', permission: 'WRITE', run: () => stopping.mutate({ id }) }]);
  return (
    <Loaded query={query}>
      {({ uiTrial: { state, target, message, steps } }) => (
        <>
          {isUnderWay(state) ? (
            <Row>
              <Spinner
                size="extra-tiny"
                label={state === 'waiting' ? 'Waiting for its turn' : `Running on ${target}`}
              />
              {stop && (
                <Button size="small" onClick={stop.run}>
                  {stop.label}
                </Button>
              )}
            </Row>
          ) : (
            <Notice type={state === 'passed' ? 'success' : state === 'failed' ? 'error' : 'info'}>
              {state === 'stopped' ? 'The trial was stopped.' : message}
            </Notice>
          )}
          <ol className={styles.steps} aria-label="Outcome of each step">
            {steps.map(({ description, outcome, detail, place, screenshot }, index) => (
              <li key={index}>
                <Stack gap={4}>
                  <Row gap={6}>
                    <strong>Step {index + 1}</strong>
                    {outcome ? <TrialChip state={outcome} /> : !isUnderWay(state) && <Muted>Not run</Muted>}
                  </Row>
                  {screenshot && <TextImage source={screenshot} description={`After step ${index + 1}`} />}
                  <span>{description}</span>
                  {detail && <span>{detail}</span>}
                  {place && <Muted>{place}</Muted>}
                  {outcome && !screenshot && (
                    <Muted>No picture could be taken with every secret covered.</Muted>
                  )}
                </Stack>
              </li>
            ))}
          </ol>
        </>
      )}
    </Loaded>
  );
}
