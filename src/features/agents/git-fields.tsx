import { Checkbox, Field, Input } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { GitSource } from '@/domain/agent-store';

export interface GitDraft extends GitSource {
  /** Without one, a stored token stays. Empty text removes it. */
  token?: string;
}

export const NO_GIT: GitDraft = { url: '', ref: '', folder: '' };

interface GitFieldsProps {
  value: GitDraft;
  /** The URL for which a token is stored. */
  tokenUrl?: string;
  onChange: (value: GitDraft) => void;
}

export function GitFields({ value, tokenUrl, onChange }: GitFieldsProps): ReactNode {
  const hasToken = tokenUrl !== undefined && tokenUrl === value.url.trim();
  const input = (part: keyof GitSource, placeholder?: string): ReactNode => (
    <Input
      spellCheck={false}
      autoComplete="off"
      placeholder={placeholder}
      value={value[part]}
      onChange={(_event, data) => onChange({ ...value, [part]: data.value })}
    />
  );
  return (
    <>
      <Field label="Git URL" hint="The https address that git clone takes.">
        {input('url', 'https://git.example.com/team/checks.git')}
      </Field>
      <Field
        label="Ref"
        hint="Optional. A branch, a tag or a whole commit id, in place of the default branch."
      >
        {input('ref')}
      </Field>
      <Field label="Folder" hint="Optional. The one that holds agent.yaml, if that is not the top.">
        {input('folder')}
      </Field>
      <Field
        label="Token"
        hint="For a private repository: a token, or user:token. It is stored encrypted for this URL alone, and never shown."
      >
        <Input
          type="password"
          autoComplete="new-password"
          placeholder={hasToken && value.token === undefined ? 'A token is stored' : undefined}
          value={value.token ?? ''}
          onChange={(_event, data) => onChange({ ...value, token: data.value || undefined })}
        />
      </Field>
      {hasToken && !value.token && (
        <Checkbox
          label="Remove the stored token"
          checked={value.token === ''}
          onChange={(_event, { checked }) => onChange({ ...value, token: checked ? '' : undefined })}
        />
      )}
    </>
  );
}
