import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';

export const SetupQuery = graphql(`
  query DiscoverySetup {
    discoverySettings {
      seeds {
        count
        keys
      }
      sources
      exclusions
      words
      intervalHours
      scanAfterwards
      canChange
      offline
      hasModel
    }
    attackSurfaceAgentConfig {
      prompt
    }
  }
`);

export type Saved = ResultOf<typeof SetupQuery>;

/** Lists are kept as typed. */
export interface Draft {
  seeds: string;
  ownerId: number | null;
  prompt: string;
  sources: string[];
  words: string;
  exclusions: string;
  intervalHours: number | null;
  scanAfterwards: boolean;
}

export interface StepProps {
  saved: Saved;
  draft: Draft;
  change: (part: Partial<Draft>) => void;
}

export function draftOf({ discoverySettings: settings, attackSurfaceAgentConfig: agent }: Saved): Draft {
  return {
    seeds: '',
    ownerId: null,
    prompt: agent?.prompt ?? '',
    sources: settings.sources,
    words: settings.words.join('\n'),
    exclusions: settings.exclusions.join('\n'),
    intervalHours: settings.intervalHours,
    scanAfterwards: settings.scanAfterwards,
  };
}

export function entriesOf(text: string): string[] {
  return [...new Set(text.split(/[\s,;]+/).filter(Boolean))];
}

export function withEntry(text: string, entry: string, wanted: boolean): string {
  const others = text.split('\n').map((line) =>
    entriesOf(line).includes(entry)
      ? entriesOf(line)
          .filter((one) => one !== entry)
          .join(' ')
      : line,
  );
  return [...others, ...(wanted ? [entry] : [])].filter(Boolean).join('\n');
}
