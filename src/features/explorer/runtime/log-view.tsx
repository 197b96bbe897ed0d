import { Select } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { LOG_LEVELS } from '@/domain/runtime-log';
import { isOfApp } from '../explored-scan';
import { useExplorer } from '../explorer-context';
import { DocumentFrame } from '../frame/document-frame';
import { PAGE_ROWS } from '../page-sizes';
import { useIdeQuery } from '../use-ide-query';
import type { ViewProps } from '../view';
import { levelLabel, LogTable } from './log-table';
import { NoRecords } from './no-records';
import { RecordPage, RecordSearch, refreshAction, SourceChip } from './record-page';
import { LogsQuery } from './runtime-queries';
import { withoutOrigin } from './ui-node-labels';
import { useRecordList } from './use-record-list';

export function LogView({ scanId, address }: ViewProps): ReactNode {
  const { scan } = useExplorer();
  const { view, paging, searches, narrow } = useRecordList(address, PAGE_ROWS.logs);
  const least = LOG_LEVELS.slice(1).find((level) => level === address.level);
  const levels = least && LOG_LEVELS.slice(LOG_LEVELS.indexOf(least));
  const query = useIdeQuery(
    LogsQuery,
    { scanId, searches, levels, tag: address.source, ...paging },
    { keepPrevious: true },
  );
  const { pageInfo, logs = [] } = query.data?.scan.ide.logs ?? {};
  const isFiltered = searches.length > 0 || address.source !== undefined || least !== undefined;
  return (
    <DocumentFrame
      caption={isOfApp(scan) ? 'Uploaded device logs' : 'The console of each page that Chromium loaded'}
      actions={[refreshAction(query)]}
      controls={
        <>
          <SourceChip source={address.source} onRemove={() => narrow({ source: undefined })} />
          <RecordSearch
            label="Search the logs"
            value={address.search}
            onChange={(search) => narrow({ search })}
          />
          <Select
            size="small"
            aria-label="Level"
            value={least ?? ''}
            onChange={(_event, { value }) => narrow({ level: value })}
          >
            <option value="">All levels</option>
            {LOG_LEVELS.slice(1).map((level) => (
              <option key={level} value={level}>
                {levelLabel(level)}
                {level !== LOG_LEVELS.at(-1) && ' and above'}
              </option>
            ))}
          </Select>
        </>
      }
    >
      <RecordPage
        label="Log lines"
        query={query}
        count={pageInfo?.count}
        view={view}
        onClearFilters={
          isFiltered ? () => narrow({ search: undefined, source: undefined, level: undefined }) : undefined
        }
        empty={
          <NoRecords
            title="No log lines"
            fromCrawl="what they write to the console"
            fromUpload="Its lines then show here."
          />
        }
      >
        <LogTable
          levelHeader="Level"
          rows={logs.map(({ id, createdTime, level, content, tag, processId, deviceId }) => {
            const process = processId === null ? '' : ` (${processId})`;
            return {
              id,
              time: createdTime,
              level,
              text: content,
              source: withoutOrigin(tag ?? deviceId) + process,
              fullSource: [tag && tag + process, deviceId].filter(Boolean).join(' · '),
            };
          })}
        />
      </RecordPage>
    </DocumentFrame>
  );
}
