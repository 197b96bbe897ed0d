/** The likeliest first, since only the head of a list is tried below most names. */
export const BUILT_IN_WORDS =
  `www api app mail dev test staging stage prod admin portal vpn remote auth login sso cdn
  static assets blog shop store docs help support status git ci beta demo qa uat internal intranet m mobile web
  ns ns1 ns2 ns3 dns mx mx1 mx2 smtp imap pop pop3 webmail autodiscover autoconfig owa exchange relay email
  newsletter lists ftp sftp files file upload uploads download downloads media img images video cloud drive share
  account accounts id identity idp oauth adfs ldap ad dc okta keycloak secure my me user users member members
  customer customers client clients partner partners vendor suppliers extranet b2b dashboard console panel cpanel
  manage manager management backoffice office staff hr payroll erp crm sap billing pay payment payments checkout
  cart order orders invoice finance sales marketing promo events careers jobs news press about info go link links
  community forum wiki kb learn training academy developer developers sandbox preview preprod production
  development testing stg int integration canary next new old legacy archive backup backups tmp temp lab labs
  v1 v2 v3 api2 apis rest graphql grpc ws socket gateway gw proxy lb edge origin ingress router firewall fw waf
  bastion jump ssh rdp citrix vdi gitlab github bitbucket svn code repo jenkins build builds deploy argocd
  artifactory nexus registry docker harbor k8s kube kubernetes rancher vault consul sonar jira confluence tickets
  helpdesk servicedesk desk chat meet conference sip voip pbx calendar monitor monitoring grafana prometheus
  kibana elastic search logs log splunk sentry nagios zabbix metrics alerts stats analytics tracking reports bi
  data warehouse airflow db database mysql postgres sql mongo redis cache queue kafka rabbitmq mq storage s3 minio
  nas backend frontend service services server host node worker cms wordpress wp content site home www2 web1 web2
  app1 app2 apps ios android push notify notifications hooks webhook webhooks config update updates security trust
  pki ca time ntp print wifi guest iot maps survey forms feedback booking corp private public ext ops infra tools
  it aws azure gcp eu us uk de fr asia east west`.split(/\s+/);

export const ENVIRONMENTS = 'dev test qa uat stage staging preprod prod beta old new internal'.split(' ');
