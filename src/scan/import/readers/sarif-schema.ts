// https://docs.oasis-open.org/sarif/sarif/v2.1.0/sarif-v2.1.0.html. Numbers in comments are its sections.
import { z } from 'zod';

const string = z.string().nullish();
const number = z.number().nullish();
const list = <Item extends z.ZodType>(item: Item): z.ZodOptional<z.ZodNullable<z.ZodArray<Item>>> =>
  z.array(item).nullish();
const bag = z.record(z.string(), z.unknown()).nullish();

const message = z.object({ text: string, markdown: string, id: string, arguments: list(z.coerce.string()) });
const region = z.object({ startLine: number, startColumn: number, snippet: message.nullish() }).nullish();
const artifactLocation = z.object({ uri: string, index: number }).nullish();
const body = z.object({ text: string }).nullish();

const logicalLocation = z.object({ index: number, name: string, fullyQualifiedName: string });
const webRequest = z.object({ index: number, method: string, target: string, headers: bag, body });
const webResponse = z.object({ index: number, statusCode: number, headers: bag, body });
const configuration = z.object({ level: string }).nullish();
const reference = z.object({
  id: string,
  index: number,
  guid: string,
  toolComponent: z.object({ index: number, guid: string }).nullish(),
});

const location = z.object({
  physicalLocation: z.object({ artifactLocation, region, contextRegion: region }).nullish(),
  logicalLocations: list(logicalLocation),
  message: message.nullish(),
});

const flowStep = z.object({ index: number, location: location.nullish() });

const rule = z.object({
  id: string,
  guid: string,
  name: string,
  shortDescription: message.nullish(),
  fullDescription: message.nullish(),
  help: message.nullish(),
  helpUri: string,
  messageStrings: z.record(z.string(), message).nullish(),
  defaultConfiguration: configuration,
  relationships: list(
    z.object({ target: z.object({ id: string, toolComponent: z.object({ name: string }).nullish() }) }),
  ),
  properties: bag,
});

const result = z.object({
  ruleId: string,
  ruleIndex: number,
  rule: reference.nullish(),
  provenance: z.object({ invocationIndex: number }).nullish(),
  kind: string,
  level: string,
  baselineState: string,
  message: message.default({}),
  locations: list(location),
  relatedLocations: list(location),
  codeFlows: list(z.object({ threadFlows: list(z.object({ locations: list(flowStep) })) })),
  webRequest: webRequest.nullish(),
  webResponse: webResponse.nullish(),
  fixes: list(z.object({ description: message.nullish() })),
  suppressions: list(z.object({ status: string, state: string, justification: string })),
  fingerprints: bag,
  partialFingerprints: bag,
  properties: bag,
});

const component = z.object({
  name: string,
  guid: string,
  rules: list(rule),
  notifications: list(rule),
  globalMessageStrings: z.record(z.string(), message).nullish(),
});

const notification = z.object({ level: string, message: message.nullish(), descriptor: reference.nullish() });

const invocation = z.object({
  executionSuccessful: z.boolean().nullish(),
  toolExecutionNotifications: list(notification),
  toolConfigurationNotifications: list(notification),
  ruleConfigurationOverrides: list(z.object({ descriptor: reference.default({}), configuration })),
});

const run = z.object({
  tool: z.object({ driver: component, extensions: list(component) }),
  invocations: list(invocation),
  externalPropertyFileReferences: z.object({ results: list(z.unknown()) }).nullish(),
  versionControlProvenance: list(z.object({ repositoryUri: string })),
  artifacts: list(z.object({ location: artifactLocation })),
  logicalLocations: list(logicalLocation),
  threadFlowLocations: list(flowStep),
  webRequests: list(webRequest),
  webResponses: list(webResponse),
  results: list(result),
  properties: bag,
});

export const sarifLog = z.object({ runs: list(run) });

export type SarifRun = z.infer<typeof run>;
export type SarifComponent = z.infer<typeof component>;
export type SarifReference = z.infer<typeof reference>;
export type SarifRule = z.infer<typeof rule>;
export type SarifResult = z.infer<typeof result>;
export type SarifLocation = z.infer<typeof location>;
