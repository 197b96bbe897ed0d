import { Button, Radio, RadioGroup } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useUpload } from '@/api/use-upload';
import { type GitSource, STORE_LIMITS } from '@/domain/agent-store';
import { Muted, Row, Section } from '@/ui/detail-frame';
import { formatSize } from '@/ui/file-drop';
import { FileField } from '@/ui/file-field';
import { Notice } from '@/ui/notice';
import type { Agent } from './agents';
import { type GitDraft, GitFields, NO_GIT } from './git-fields';

const Publish = graphql(`
  mutation PublishAgent($key: String, $files: [Upload!], $git: AgentGitInput) {
    publishAgent(agentKey: $key, files: $files, git: $git) {
      build {
        path
      }
    }
  }
`);

const { looseFiles, zipBytes } = STORE_LIMITS;

function problemWith(files: File[]): string | undefined {
  if (files.length === 0) return "Choose a zip of the agent's folder, or its files.";
  if (files.length > looseFiles) return `Choose at most ${looseFiles} files, or zip their folder.`;
  const large = files.find(({ size }) => size > zipBytes);
  return large && `${large.name} is larger than ${formatSize(zipBytes)}.`;
}

interface PublishFormProps {
  /** The agent that gets a new version. */
  agent?: Agent;
  initialGit?: GitSource | null;
}

export function PublishForm({ agent, initialGit = agent?.git }: PublishFormProps): ReactNode {
  const host = useHost();
  const [fromGit, setFromGit] = useState(Boolean(initialGit));
  const [git, setGit] = useState<GitDraft>(initialGit ?? NO_GIT);
  const [files, setFiles] = useState<File[]>([]);
  const [problem, setProblem] = useState<string>();
  const publish = useUpload(Publish, { quiet: true });

  function submit(): void {
    const found = fromGit ? undefined : problemWith(files);
    setProblem(found);
    if (found || publish.isPending) return;
    publish.mutate(
      { key: agent?.key, ...(fromGit ? { git } : { files }) },
      { onSuccess: ({ publishAgent }) => host.openLink(publishAgent.build.path) },
    );
  }
  const error = problem ?? publish.error?.message;

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <Section title={agent && 'New version'}>
        <RadioGroup
          aria-label="Source"
          layout="horizontal"
          value={fromGit ? 'git' : 'upload'}
          onChange={(_event, { value }) => {
            setFromGit(value === 'git');
            setFiles([]);
            setProblem(undefined);
            publish.reset();
          }}
        >
          <Radio value="upload" label="Upload" />
          <Radio value="git" label="Git repository" />
        </RadioGroup>
        {fromGit ? (
          <GitFields
            value={git}
            tokenUrl={agent?.hasGitToken ? agent.git?.url : undefined}
            onChange={setGit}
          />
        ) : (
          <FileField
            multiple
            label="Agent files"
            hint={`A zip of the agent's folder. If it has no subfolders, up to ${looseFiles} loose files do as well.`}
            onChange={setFiles}
          />
        )}
        {error && <Notice type="error">{error}</Notice>}
        <Row gap={12}>
          <Button type="submit" appearance="primary" disabledFocusable={publish.isPending}>
            Build and publish
          </Button>
          <Muted>
            {agent
              ? `Its agent.yaml needs a version that is not published yet. The latest is ${agent.latestVersion}.`
              : 'The name and version come from agent.yaml. A new agent is private.'}
          </Muted>
        </Row>
      </Section>
    </form>
  );
}
