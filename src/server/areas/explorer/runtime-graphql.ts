import { AGENT_SEVERITIES, type SourceLocation } from '@/domain/agent-log';
import { LOG_LEVELS, TRACE_RUNTIMES, type FrameArgument, type StackFrame } from '@/domain/runtime-log';
import { builder } from '../../graphql/builder';
import { pageType, pagingArgs } from '../../graphql/common';
import { requireFewWords } from '../../text-input';
import { pageOfAgentLog, pageOfLogLines, pageOfStackTraces } from '../scans/record-service';
import type { StoredAgentLogEntry, StoredLogLine, StoredStackTrace } from '../scans/record-tables';
import { recordsOf } from '../scans/retention/pruned';
import { IdeType } from './graphql-types';

const LevelType = builder.enumType('IdeLogLevel', { values: LOG_LEVELS });
const RuntimeType = builder.enumType('StackTraceRuntime', { values: TRACE_RUNTIMES });
const SeverityType = builder.enumType('AgentLogSeverity', { values: AGENT_SEVERITIES });

const FROM_UPLOAD = { nullable: true, description: 'The upload that it was read from.' } as const;

const LineType = builder.objectRef<StoredLogLine>('IdeLog').implement({
  description: "A line of a device's log, or a message of Chromium's console.",
  fields: (t) => ({
    id: t.exposeInt('id'),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
    level: t.expose('level', { type: LevelType }),
    deviceId: t.exposeString('deviceId'),
    tag: t.exposeString('tag', { nullable: true, description: "Android's tag, or the page." }),
    processId: t.exposeInt('processId', { nullable: true }),
    content: t.exposeString('content'),
    fileId: t.exposeInt('fileId', FROM_UPLOAD),
  }),
});

const numbered = <Item>(items: Item[] = []): (Item & { id: number })[] =>
  items.map((item, index) => ({ ...item, id: index + 1 }));

const ArgumentType = builder.objectRef<FrameArgument & { id: number }>('StackFrameArgument').implement({
  fields: (t) => ({
    id: t.exposeInt('id', { description: 'From 1, within its frame.' }),
    name: t.exposeString('name', { nullable: true }),
    type: t.exposeString('type', { nullable: true }),
    value: t.exposeString('value', { nullable: true }),
  }),
});

const FrameType = builder.objectRef<StackFrame & { id: number }>('StackFrame').implement({
  description: 'What a trace does not say is null. A printed trace seldom names a return type or arguments.',
  fields: (t) => ({
    id: t.exposeInt('id', { description: 'From 1, the innermost, within its trace.' }),
    filePath: t.exposeString('filePath', { nullable: true }),
    line: t.exposeInt('line', { nullable: true }),
    column: t.exposeInt('column', { nullable: true }),
    packageName: t.exposeString('packageName', { nullable: true }),
    className: t.exposeString('className', { nullable: true }),
    functionName: t.exposeString('functionName', { nullable: true }),
    returnType: t.exposeString('returnType', { nullable: true }),
    args: t.field({ type: [ArgumentType], resolve: ({ args }) => numbered(args) }),
    causedBy: t.exposeString('causedBy', {
      nullable: true,
      description: "On the first frame of a cause: that exception's message.",
    }),
  }),
});

const TraceType = builder.objectRef<StoredStackTrace>('StackTrace').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
    runtime: t.expose('runtime', { type: RuntimeType }),
    threadId: t.exposeString('threadId', { nullable: true, description: 'The thread, or the page.' }),
    deviceId: t.exposeString('deviceId'),
    message: t.exposeString('message'),
    frames: t.field({ type: [FrameType], resolve: ({ frames }) => numbered(frames) }),
    fileId: t.exposeInt('fileId', FROM_UPLOAD),
  }),
});

const SourceType = builder.objectRef<SourceLocation>('AgentSourceLocation').implement({
  description: "A place in Glacis's own code.",
  fields: (t) => ({
    file: t.exposeString('file'),
    line: t.exposeInt('line'),
    function: t.exposeString('function', { nullable: true }),
  }),
});

const EntryType = builder.objectRef<StoredAgentLogEntry>('AgentLogEntry').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    log: t.exposeString('log'),
    timestamp: t.expose('time', { type: 'DateTime' }),
    severity: t.expose('severity', { type: SeverityType }),
    sourceLocation: t.expose('sourceLocation', { type: SourceType }),
  }),
});

const LinePage = pageType('IdeLogPage', 'logs', LineType);
const TracePage = pageType('StackTracePage', 'stackTraces', TraceType);
const EntryPage = pageType('AgentLogPage', 'agentLogs', EntryType);

builder.objectFields(IdeType, (t) => ({
  logs: t.field({
    type: LinePage,
    description: 'Device logs and the browser console, in the order in which they were recorded.',
    args: {
      ...pagingArgs,
      searches: t.arg.stringList({ description: 'Each is part of the content, the tag or the device.' }),
      levels: t.arg({ type: [LevelType] }),
      tag: t.arg.string(),
      fileId: t.arg.int(),
    },
    resolve(scan, filter, context) {
      requireFewWords(filter.searches);
      return pageOfLogLines(context, recordsOf(scan), filter);
    },
  }),
  stackTraces: t.field({
    type: TracePage,
    args: {
      ...pagingArgs,
      searches: t.arg.stringList({ description: 'Each is part of the message, the thread or a frame.' }),
      runtimes: t.arg({ type: [RuntimeType] }),
      threadId: t.arg.string(),
      fileId: t.arg.int(),
    },
    resolve(scan, filter, context) {
      requireFewWords(filter.searches);
      return pageOfStackTraces(context, recordsOf(scan), filter);
    },
  }),
  agentLogs: t.field({
    type: EntryPage,
    description: "What the scan's latest attempt did, oldest first.",
    args: {
      ...pagingArgs,
      searches: t.arg.stringList({ description: 'Each is part of the text.' }),
      excludedSearches: t.arg.stringList({ description: 'None is part of the text.' }),
      severities: t.arg({ type: [SeverityType] }),
      sources: t.arg.stringList({ description: 'One is part of the file or the function.' }),
      createdAfter: t.arg({ type: 'DateTime' }),
      createdBefore: t.arg({ type: 'DateTime' }),
    },
    resolve(scan, filter, context) {
      requireFewWords(filter.searches, filter.excludedSearches, filter.sources);
      return pageOfAgentLog(context, recordsOf(scan), filter);
    },
  }),
}));
