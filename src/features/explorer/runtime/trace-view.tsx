import { Button, makeStyles, Select, tokens } from '@fluentui/react-components';
import { type ReactNode, useMemo, useState } from 'react';
import { type ExplorerAddress, explorerPath } from '@/domain/explorer-address';
import { TRACE_RUNTIMES } from '@/domain/runtime-log';
import { counted } from '@/domain/wording';
import { Chip } from '@/ui/chips/chip';
import { CopyButton } from '@/ui/copy-button';
import { Muted, Row } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { useClasses } from '../code/class-queries';
import { className } from '../code/symbol-names';
import { isOfApp } from '../explored-scan';
import { useExplorer } from '../explorer-context';
import { DocumentFrame } from '../frame/document-frame';
import { useBinaries } from '../native/native-queries';
import { PAGE_ROWS } from '../page-sizes';
import { useIdeQuery } from '../use-ide-query';
import type { ViewProps } from '../view';
import { addressOfFrame, type AppCode, nameOf, placeOfFrame, traceText } from './frames';
import { LogTime } from './log-table';
import { NoRecords } from './no-records';
import { RecordPage, RecordSearch, refreshAction, SourceChip } from './record-page';
import { type Frame, StackTracesQuery, type Trace } from './runtime-queries';
import { useRecordList } from './use-record-list';

const FRAMES_SHOWN = 20;
/** A late cause is often the one that matters, so its first frames always show. */
const FRAMES_OF_A_CAUSE = 3;
const RUNTIME_LABELS = { java: 'Java', javascript: 'JavaScript', native: 'Native' };

const useStyles = makeStyles({
  trace: {
    padding: '8px 14px 12px',
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
    fontSize: tokens.fontSizeBase200,
    lineHeight: '20px',
    overflowWrap: 'anywhere',
  },
  message: {
    margin: '4px 0 2px',
    fontFamily: tokens.fontFamilyMonospace,
    fontWeight: tokens.fontWeightSemibold,
    whiteSpace: 'pre-wrap',
  },
  frames: { margin: 0, padding: 0, listStyleType: 'none', fontFamily: tokens.fontFamilyMonospace },
  frame: { paddingLeft: '4ch' },
});

function useAppCode(): AppCode {
  const { scan } = useExplorer();
  const classes = useClasses(scan).data;
  const classNames = useMemo(
    () => new Set(classes?.flatMap(({ symbol, fullClassName }) => [className(symbol), fullClassName])),
    [classes],
  );
  return { classNames, binaries: useBinaries(scan).data?.scan.ide.nativeBinaries ?? [] };
}

function FrameLine({ frame, address }: { frame: Frame; address?: ExplorerAddress }): ReactNode {
  const styles = useStyles();
  const { scan } = useExplorer();
  return (
    <li>
      {frame.causedBy && <p className={styles.message}>Caused by: {frame.causedBy}</p>}
      <div className={styles.frame}>
        {address ? (
          <Link to={explorerPath(scan.id, address)} appearance="inline">
            {nameOf(frame)}
          </Link>
        ) : (
          nameOf(frame)
        )}{' '}
        <Muted>{placeOfFrame(frame)}</Muted>
      </div>
    </li>
  );
}

function TraceItem({ trace, code }: { trace: Trace; code: AppCode }): ReactNode {
  const styles = useStyles();
  const { runtime, createdTime, threadId, deviceId, message, frames } = trace;
  const [isWhole, setWhole] = useState(false);
  const brief = frames.filter(
    (_, index) =>
      index < FRAMES_SHOWN ||
      frames.slice(index + 1 - FRAMES_OF_A_CAUSE, index + 1).some(({ causedBy }) => causedBy),
  );
  const shown = isWhole ? frames : brief;
  return (
    <article aria-label={message} className={styles.trace}>
      <Row>
        <Chip>{RUNTIME_LABELS[runtime]}</Chip>
        <Muted>
          <LogTime time={createdTime} /> · {[threadId, deviceId].filter(Boolean).join(' · ')}
        </Muted>
        <CopyButton text={traceText(trace)} label="Copy the trace" />
      </Row>
      <p className={styles.message}>{message}</p>
      <ol className={styles.frames}>
        {shown.map((frame) => (
          <FrameLine key={frame.id} frame={frame} address={addressOfFrame(runtime, frame, code)} />
        ))}
      </ol>
      {frames.length > brief.length && (
        <Button appearance="subtle" size="small" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Show fewer' : `Show ${counted(frames.length - brief.length, 'more frame')}`}
        </Button>
      )}
    </article>
  );
}

export function TraceView({ scanId, address }: ViewProps): ReactNode {
  const { scan } = useExplorer();
  const code = useAppCode();
  const { view, paging, searches, narrow } = useRecordList(address, PAGE_ROWS.stackTraces);
  const runtime = TRACE_RUNTIMES.find((one) => one === address.runtime);
  const variables = { scanId, searches, runtimes: runtime && [runtime], threadId: address.source, ...paging };
  const query = useIdeQuery(StackTracesQuery, variables, { keepPrevious: true });
  const { pageInfo, stackTraces = [] } = query.data?.scan.ide.stackTraces ?? {};
  const isFiltered = searches.length > 0 || address.source !== undefined || runtime !== undefined;
  return (
    <DocumentFrame
      caption={
        isOfApp(scan) ? 'Found in uploaded device logs' : 'Errors that pages left uncaught in Chromium'
      }
      actions={[refreshAction(query)]}
      controls={
        <>
          <SourceChip source={address.source} onRemove={() => narrow({ source: undefined })} />
          <RecordSearch
            label="Search messages and frames"
            value={address.search}
            onChange={(search) => narrow({ search })}
          />
          {scan.ide.hasApp && (
            <Select
              size="small"
              aria-label="Runtime"
              value={runtime ?? ''}
              onChange={(_event, { value }) => narrow({ runtime: value })}
            >
              <option value="">Any runtime</option>
              {TRACE_RUNTIMES.map((one) => (
                <option key={one} value={one}>
                  {RUNTIME_LABELS[one]}
                </option>
              ))}
            </Select>
          )}
        </>
      }
    >
      <RecordPage
        label="Traces"
        query={query}
        count={pageInfo?.count}
        view={view}
        onClearFilters={
          isFiltered ? () => narrow({ search: undefined, source: undefined, runtime: undefined }) : undefined
        }
        empty={
          <NoRecords
            title="No stack traces"
            fromCrawl="each error that they leave uncaught"
            fromUpload="The traces in it then show here."
          />
        }
      >
        {stackTraces.map((trace) => (
          <TraceItem key={trace.id} trace={trace} code={code} />
        ))}
      </RecordPage>
    </DocumentFrame>
  );
}
