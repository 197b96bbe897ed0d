import type { Check } from './check';
import { cacheablePrivatePage } from './web/cacheable-private-page';
import { cleartextBasicAuthentication } from './web/cleartext-basic-authentication';
import { directoryListing } from './web/directory-listing';
import { endOfLifeSoftware } from './web/end-of-life-software';
import { exposedActuator } from './web/exposed-actuator';
import { exposedAdminPanel } from './web/exposed-admin-panel';
import { exposedApiDocumentation } from './web/exposed-api-documentation';
import { exposedArchive } from './web/exposed-archive';
import { exposedBackupFile } from './web/exposed-backup-file';
import { exposedConfigurationFile } from './web/exposed-configuration-file';
import { exposedCredentialsFile } from './web/exposed-credentials-file';
import { exposedDatabase } from './web/exposed-database';
import { exposedDatabaseConsole } from './web/exposed-database-console';
import { exposedDebugConsole } from './web/exposed-debug-console';
import { exposedDependencyList } from './web/exposed-dependency-list';
import { exposedEnvironmentFile } from './web/exposed-environment-file';
import { exposedFolderMetadata } from './web/exposed-folder-metadata';
import { exposedLogFile } from './web/exposed-log-file';
import { exposedMetrics } from './web/exposed-metrics';
import { exposedPhpinfo } from './web/exposed-phpinfo';
import { exposedPrivateKey } from './web/exposed-private-key';
import { exposedServerStatus } from './web/exposed-server-status';
import { exposedSourceMap } from './web/exposed-source-map';
import { exposedVersionControl } from './web/exposed-version-control';
import { frameworkDebugMode } from './web/framework-debug-mode';
import { hijackedScriptHost } from './web/hijacked-script-host';
import { internalAddressDisclosure } from './web/internal-address-disclosure';
import { missingSecurityTxt } from './web/missing-security-txt';
import { outdatedJavascriptLibrary } from './web/outdated-javascript-library';
import { passwordHashInResponse } from './web/password-hash-in-response';
import { passwordInComment } from './web/password-in-comment';
import { permissiveCrossDomainPolicy } from './web/permissive-cross-domain-policy';
import { secretInPage } from './web/secret-in-page';
import { secretInSourceMap } from './web/secret-in-source-map';
import { sessionIdInUrl } from './web/session-id-in-url';
import { stackTraceInPage } from './web/stack-trace-in-page';

export const siteChecks: readonly Check[] = [
  cacheablePrivatePage,
  cleartextBasicAuthentication,
  directoryListing,
  endOfLifeSoftware,
  exposedActuator,
  exposedAdminPanel,
  exposedApiDocumentation,
  exposedArchive,
  exposedBackupFile,
  exposedConfigurationFile,
  exposedCredentialsFile,
  exposedDatabase,
  exposedDatabaseConsole,
  exposedDebugConsole,
  exposedDependencyList,
  exposedEnvironmentFile,
  exposedFolderMetadata,
  exposedLogFile,
  exposedMetrics,
  exposedPhpinfo,
  exposedPrivateKey,
  exposedServerStatus,
  exposedSourceMap,
  exposedVersionControl,
  frameworkDebugMode,
  hijackedScriptHost,
  internalAddressDisclosure,
  missingSecurityTxt,
  outdatedJavascriptLibrary,
  passwordHashInResponse,
  passwordInComment,
  permissiveCrossDomainPolicy,
  secretInPage,
  secretInSourceMap,
  sessionIdInUrl,
  stackTraceInPage,
];
