/** Each list is separated by spaces. */
export interface Provider {
  /** A name at or below one of these is run by the provider. */
  suffixes?: string;
  /** Shared front ends only. A rented machine is its tenant's to scan, so no cloud's compute ranges are here. */
  ranges?: string;
  asns?: string;
}

export const PROVIDERS: Record<string, Provider> = {
  Akamai: {
    suffixes:
      'akamai.net akamaiedge.net akamaihd.net akamaized.net akam.net akadns.net edgekey.net edgesuite.net akamaitechnologies.com',
    ranges: '2.16.0.0/13 23.0.0.0/12 23.32.0.0/11 23.192.0.0/11 104.64.0.0/10 184.24.0.0/13 2600:1400::/24',
    asns: '16625 20940',
  },
  'Amazon CloudFront': {
    suffixes: 'cloudfront.net',
    ranges:
      '13.32.0.0/15 13.35.0.0/16 13.224.0.0/14 18.64.0.0/14 52.84.0.0/15 54.192.0.0/16 54.230.0.0/16 54.239.128.0/18 99.84.0.0/16 99.86.0.0/16 143.204.0.0/16',
  },
  'Amazon S3': { suffixes: 's3.amazonaws.com' },
  'Amazon SES': { suffixes: 'amazonses.com' },
  Atlassian: { suffixes: 'atlassian.net stspg-customer.com statuspage.io bitbucket.io' },
  Auth0: { suffixes: 'auth0.com' },
  'AWS Amplify': { suffixes: 'amplifyapp.com' },
  Azure: {
    suffixes:
      'azurewebsites.net azureedge.net azurefd.net azurestaticapps.net azure-api.net core.windows.net',
  },
  Bunny: { suffixes: 'b-cdn.net' },
  CDN77: { suffixes: 'cdn77.org cdn77.net' },
  Cloudflare: {
    suffixes: 'cloudflare.com cloudflare.net pages.dev workers.dev r2.dev cfargotunnel.com',
    // https://www.cloudflare.com/ips/
    ranges: `173.245.48.0/20 103.21.244.0/22 103.22.200.0/22 103.31.4.0/22 141.101.64.0/18 108.162.192.0/18
      190.93.240.0/20 188.114.96.0/20 197.234.240.0/22 198.41.128.0/17 162.158.0.0/15 104.16.0.0/13 104.24.0.0/14
      172.64.0.0/13 131.0.72.0/22 2400:cb00::/32 2606:4700::/32 2803:f800::/32 2405:b500::/32 2405:8100::/32
      2a06:98c0::/29 2c0f:f248::/32`,
    asns: '13335 209242',
  },
  Fastly: {
    suffixes: 'fastly.net fastlylb.net',
    // https://api.fastly.com/public-ip-list
    ranges: `23.235.32.0/20 43.249.72.0/22 103.244.50.0/24 103.245.222.0/23 103.245.224.0/24 104.156.80.0/20
      140.248.64.0/18 140.248.128.0/17 146.75.0.0/17 151.101.0.0/16 157.52.64.0/18 167.82.0.0/17 167.82.128.0/20
      167.82.160.0/20 167.82.224.0/20 172.111.64.0/18 185.31.16.0/22 199.27.72.0/21 199.232.0.0/16 2a04:4e40::/32
      2a04:4e42::/32`,
    asns: '54113',
  },
  Firebase: { suffixes: 'firebaseapp.com web.app firebaseio.com' },
  Freshdesk: { suffixes: 'freshdesk.com' },
  Ghost: { suffixes: 'ghost.io' },
  GitBook: { suffixes: 'gitbook.io' },
  'GitHub Pages': { suffixes: 'github.io', ranges: '185.199.108.0/22 2606:50c0::/32' },
  'GitLab Pages': { suffixes: 'gitlab.io' },
  GoDaddy: { suffixes: 'domaincontrol.com secureserver.net' },
  Google: {
    suffixes:
      'google.com googlemail.com googlehosted.com googledomains.com googleapis.com appspot.com run.app cloudfunctions.net',
  },
  Heroku: { suffixes: 'herokuapp.com herokudns.com herokussl.com' },
  HubSpot: { suffixes: 'hubspot.net hscoscdn.net hs-sites.com' },
  Imperva: {
    suffixes: 'incapdns.net impervadns.net',
    ranges: '45.60.0.0/16 107.154.0.0/16 199.83.128.0/21',
    asns: '19551',
  },
  Intercom: { suffixes: 'intercom.help' },
  Mailchimp: { suffixes: 'mcsv.net mandrillapp.com list-manage.com' },
  Mailgun: { suffixes: 'mailgun.org' },
  'Microsoft 365': {
    suffixes:
      'outlook.com office.com office365.com onmicrosoft.com sharepoint.com microsoftonline.com lync.com',
  },
  Mimecast: { suffixes: 'mimecast.com' },
  Netlify: { suffixes: 'netlify.app netlify.com netlifyglobalcdn.com', ranges: '75.2.60.5/32' },
  Okta: { suffixes: 'okta.com oktapreview.com' },
  Pantheon: { suffixes: 'pantheonsite.io' },
  Proofpoint: { suffixes: 'pphosted.com' },
  'Read the Docs': { suffixes: 'readthedocs.io' },
  Render: { suffixes: 'onrender.com' },
  Salesforce: { suffixes: 'salesforce.com force.com siteforce.com pardot.com' },
  SendGrid: { suffixes: 'sendgrid.net' },
  Shopify: { suffixes: 'myshopify.com', ranges: '23.227.38.0/24' },
  Squarespace: { suffixes: 'squarespace.com', ranges: '198.185.159.0/24 198.49.23.0/24', asns: '53831' },
  Sucuri: { suffixes: 'sucuri.net', ranges: '192.124.249.0/24', asns: '30148' },
  Vercel: { suffixes: 'vercel.app vercel-dns.com', ranges: '76.76.21.0/24' },
  Webflow: { suffixes: 'webflow.io webflow.com' },
  Wix: { suffixes: 'wixdns.net wixsite.com', asns: '58182' },
  'WordPress.com': { suffixes: 'wordpress.com', asns: '2635' },
  'WP Engine': { suffixes: 'wpengine.com wpenginepowered.com' },
  Zendesk: { suffixes: 'zendesk.com' },
  Zoho: { suffixes: 'zoho.com zoho.eu' },
};

/** Services whose names hold a region or a number. */
export const PROVIDER_PATTERNS: [name: RegExp, provider: string][] = [
  [/(^|\.)s3[.-][a-z\d.-]+\.amazonaws\.com$/, 'Amazon S3'],
  [/\.execute-api\.[a-z\d-]+\.amazonaws\.com$/, 'Amazon API Gateway'],
  [/\.awsdns-\d+\.(com|net|org|co\.uk)$/, 'Amazon Route 53'],
  [/\.azure-dns\.(com|net|org|info)$/, 'Azure'],
];
