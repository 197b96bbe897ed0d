import { Button, makeStyles, Select } from '@fluentui/react-components';
import { PlayRegular } from '@fluentui/react-icons';
import { useMutation } from '@tanstack/react-query';
import { type GraphQLSchema, OperationTypeNode } from 'graphql';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { create } from 'zustand';
import { useHost } from '@/api/host-context';
import { messageOf } from '@/domain/errors';
import { Chip } from '@/ui/chips/chip';
import { confirm } from '@/ui/confirm';
import { Muted, Row, Section, Stack } from '@/ui/detail-frame';
import { FileField } from '@/ui/file-field';
import { Notice } from '@/ui/notice';
import { CodeBlock } from '@/ui/text/code-block';
import { NARROW } from '@/ui/theme';
import { CodePane } from './code-pane';
import { type Example, EXAMPLES, WHO_AM_I } from './examples';
import { JSON_LANGUAGE, markersFor, offerSchema, QUERY_LANGUAGE } from './graphql-language';
import { fileVariablesOf, type Operation, operationsIn, readVariables, shellCommand } from './operation';
import { runOperation } from './run-operation';
import { SchemaBrowser } from './schema-browser';

const useStyles = makeStyles({
  columns: {
    display: 'grid',
    gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
    alignItems: 'start',
    gap: '16px',
    [NARROW]: { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
  problem: { color: 'light-dark(#b01e18, #ffa69e)', overflowWrap: 'anywhere' },
});

interface Draft {
  query: string;
  variablesText: string;
}

const draftOf = ({ query, variables }: Example): Draft => ({
  query,
  variablesText: variables ? JSON.stringify(variables, null, 2) : '',
});

const useDrafts = create<Record<string, Draft>>(() => ({}));
const FIRST_DRAFT = draftOf(WHO_AM_I);

/** Outlasts a visit to another page. Variables may hold secrets, so it is never stored, and each login has its own. */
function useDraft(): [Draft, (changes: Partial<Draft>) => void] {
  const { token = '' } = useHost().session();
  return [
    useDrafts((drafts) => drafts[token] ?? FIRST_DRAFT),
    (changes) =>
      useDrafts.setState((drafts) => ({ [token]: { ...(drafts[token] ?? FIRST_DRAFT), ...changes } })),
  ];
}

function attempt<Value>(work: () => Value): { value?: Value; problem?: string } {
  try {
    return { value: work() };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

export function Workbench({ schema }: { schema: GraphQLSchema }): ReactNode {
  const styles = useStyles();
  const host = useHost();
  const [{ query, variablesText }, changeDraft] = useDraft();
  const [files, setFiles] = useState<Operation['files']>({});
  const [chosenName, setChosenName] = useState<string>();
  const answer = useMutation({
    mutationFn: (operation: Operation) => runOperation(host, operation),
    meta: { quiet: true },
  });

  useEffect(() => {
    const offers = offerSchema(schema);
    return () => offers.forEach((one) => one.dispose());
  }, [schema]);
  const markers = useMemo(() => markersFor(schema, query), [schema, query]);
  const definitions = useMemo(() => operationsIn(query), [query]);
  const definition = definitions.find(({ name }) => name?.value === chosenName) ?? definitions[0];
  const variables = attempt(() => readVariables(variablesText));
  const operation = variables.value && {
    query,
    operationName: definition?.name?.value,
    variables: variables.value,
    files,
  };

  async function run(): Promise<void> {
    if (!operation || answer.isPending) return;
    const agreed =
      definition?.operation !== OperationTypeNode.MUTATION ||
      (await confirm({
        title: 'Run this mutation?',
        message: "It changes your organisation's real data, in your name.",
        confirmLabel: 'Run',
      }));
    if (agreed) answer.mutate(operation);
  }
  const onRun = (): void => void run();

  return (
    <div className={styles.columns}>
      <Stack>
        <Section title="Request">
          <Row>
            <Button
              appearance="primary"
              icon={<PlayRegular />}
              disabledFocusable={!operation || answer.isPending}
              onClick={onRun}
            >
              Run
            </Button>
            {definitions.length > 1 && (
              <Select
                aria-label="Operation"
                value={definition?.name?.value}
                onChange={(_event, { value }) => setChosenName(value)}
              >
                {definitions.map(({ name }, at) => (
                  <option key={at}>{name?.value}</option>
                ))}
              </Select>
            )}
            <Select
              aria-label="Example"
              value={EXAMPLES.find((example) => example.query === query)?.title ?? ''}
              onChange={(_event, { value }) => {
                changeDraft(draftOf(EXAMPLES.find(({ title }) => title === value) ?? WHO_AM_I));
                answer.reset();
              }}
            >
              <option value="" disabled>
                Load an example…
              </option>
              {EXAMPLES.map(({ title }) => (
                <option key={title}>{title}</option>
              ))}
            </Select>
          </Row>
          <CodePane
            label="Query"
            language={QUERY_LANGUAGE}
            height={280}
            text={query}
            markers={markers}
            onChange={(text) => changeDraft({ query: text })}
            onRun={onRun}
          />
          <div role="status">
            {markers[0] ? (
              <span className={styles.problem}>
                Line {markers[0].startLineNumber}: {markers[0].message}
              </span>
            ) : (
              <Muted>Ctrl+Space suggests, and Ctrl+Enter runs.</Muted>
            )}
          </div>
          <CodePane
            label="Variables"
            language={JSON_LANGUAGE}
            height={112}
            text={variablesText}
            placeholder="Variables, as JSON"
            onChange={(text) => changeDraft({ variablesText: text })}
            onRun={onRun}
          />
          {variables.problem && (
            <span role="status" className={styles.problem}>
              {variables.problem}
            </span>
          )}
          {fileVariablesOf(definition).map(({ name, isList }) => (
            <FileField
              key={name}
              label={`$${name}`}
              hint={files[name]?.map((file) => file.name).join(', ')}
              multiple={isList}
              onChange={(chosen) => setFiles({ ...files, [name]: chosen })}
            />
          ))}
        </Section>
        {operation && (
          <CodeBlock
            caption="The same in a shell, with an API key"
            code={shellCommand(host.session().serverUrl, operation)}
          />
        )}
      </Stack>
      <Stack>
        <Section
          title="Response"
          controls={
            <span role="status">
              {answer.isPending && <Muted>Running…</Muted>}
              {answer.data && (
                <Chip tone={answer.data.hasErrors ? 'red' : 'green'}>
                  {answer.data.hasErrors ? 'Errors' : 'Done'} · HTTP {answer.data.status} ·{' '}
                  {answer.data.milliseconds} ms
                </Chip>
              )}
            </span>
          }
        >
          {answer.error && <Notice type="error">{answer.error.message}</Notice>}
          <CodePane
            label="Response"
            language={JSON_LANGUAGE}
            height={324}
            text={answer.data?.text ?? ''}
            placeholder="Run the request to see its reply."
            onRun={onRun}
          />
        </Section>
        <SchemaBrowser schema={schema} />
      </Stack>
    </div>
  );
}
