/** The rules of other tools that look for the same flaw as a check of ours, and so share its tickets. */
export const SAME_FLAW: Record<string, string[]> = {
  'cookie-without-httponly': ['zap:10010', 'burp:5244416'],
  'cookie-without-samesite': ['zap:10054'],
  'cookie-without-secure': ['zap:10011', 'burp:5243392'],
  'cleartext-form': ['zap:10042', 'burp:3145984'],
  'frameable-page': ['zap:10020', 'burp:5245344', 'nuclei:http-missing-security-headers:x-frame-options'],
  'missing-csp': ['zap:10038', 'nuclei:http-missing-security-headers:content-security-policy'],
  'missing-hsts': [
    'zap:10035',
    'burp:16777984',
    'nuclei:http-missing-security-headers:strict-transport-security',
  ],
  'missing-nosniff': ['zap:10021', 'nuclei:http-missing-security-headers:x-content-type-options'],
  'missing-script-integrity': ['zap:90003', 'nuclei:missing-sri'],
  'mixed-content': [
    'zap:10040',
    'burp:16778240',
    'nuclei:mixed-active-content',
    'nuclei:mixed-passive-content',
  ],
  'version-disclosure': ['zap:10036-2'],
  'weak-csp': ['zap:10055-4', 'zap:10055-5', 'zap:10055-10'],
  'expired-tls-certificate': ['nuclei:expired-ssl'],
  'tls-name-mismatch': ['nuclei:mismatched-ssl-certificate'],
  'untrusted-tls-certificate': ['nuclei:self-signed-ssl', 'nuclei:untrusted-root-certificate'],
  'debuggable-app': ['mobsf:app_is_debuggable'],
  'unrestricted-backup': ['mobsf:app_allowbackup', 'mobsf:allowbackup_not_set'],
  'cleartext-traffic': [
    'mobsf:clear_text_traffic',
    'mobsf:base-config-is-insecurely-configured-to-permit-clear-text-traffic-to-all-domains',
  ],
  'user-certificates-trusted': ['mobsf:base-config-is-configured-to-trust-user-installed-certificates'],
  'test-only-app': ['mobsf:app_in_test_mode'],
  'old-minimum-sdk': ['mobsf:vulnerable_os_version', 'mobsf:vulnerable_os_version2'],
  'task-hijacking': ['mobsf:task_hijacking'],
  'exported-activity': ['mobsf:exported-activity'],
  'exported-service': ['mobsf:exported-service'],
  'exported-receiver': ['mobsf:exported-receiver'],
  'exported-provider': ['mobsf:exported-provider'],
  'debug-certificate': ['mobsf:application-signed-with-debug-certificate'],
  'ats-disabled': ['mobsf:ats-arbitrary-loads'],
  'ats-content-exemption': ['mobsf:ats-content-loads'],
  'ats-cleartext-domain': ['mobsf:ats-insecure-domain'],
  'ats-weak-tls-domain': ['mobsf:ats-weak-tls'],
  'macho-without-pie': ['mobsf:macho-pie'],
  'macho-without-canary': ['mobsf:macho-stack_canary'],
  'macho-without-arc': ['mobsf:macho-arc'],
  'macho-debug-symbols': ['mobsf:macho-symbol'],
  'unsigned-macho': ['mobsf:macho-code_signature'],
};

const CHECK_IDS = new Map(
  Object.entries(SAME_FLAW).flatMap(([check, rules]) => rules.map((rule) => [rule, check])),
);

export function checkIdOfRule(ruleId: string): string | undefined {
  return CHECK_IDS.get(ruleId);
}

export function checksMappedFrom(tool: string): string[] {
  return [...CHECK_IDS].flatMap(([rule, check]) => (rule.startsWith(`${tool}:`) ? [check] : []));
}
