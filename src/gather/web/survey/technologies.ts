import type { Fingerprint } from '@/domain/observation';
import { headerValues } from '@/facts/web';
import { fingerprintsOf } from '../fingerprints';
import type { SiteReply } from '../site';
import type { Page } from './pages';

const MAX_MARKUP = 256 * 1024;

/** A pattern's first group, if it has one, is the version. */
type Sign = [name: string, type: Fingerprint['type'], pattern: RegExp];

/** Matched against `name: value`. */
const HEADERS: Sign[] = [
  ['Akamai', 'server', /^(?:x-akamai-transformed|akamai-grn):/],
  ['Amazon CloudFront', 'server', /^x-amz-cf-id:/],
  ['ASP.NET MVC', 'framework', /^x-aspnetmvc-version: ([\d.]+)/],
  ['Azure Front Door', 'server', /^x-azure-ref:/],
  ['Cloudflare', 'server', /^cf-ray:/],
  ['Drupal', 'framework', /^x-drupal-(?:dynamic-)?cache:/],
  ['Envoy', 'server', /^x-envoy-upstream-service-time:/],
  ['Fastly', 'server', /^x-fastly-request-id:/],
  ['Jenkins', 'framework', /^x-jenkins: ([\d.]+)/],
  ['Kibana', 'framework', /^kbn-(?:name:|version: ([\d.]+))/],
  ['Kong', 'server', /^via: .*\bkong\/([\d.]+)/],
  ['Netlify', 'server', /^x-nf-request-id:/],
  ['Next.js', 'framework', /^x-nextjs-/],
  ['SharePoint', 'framework', /^microsoftsharepointteamservices: ([\d.]+)/],
  ['Shopify', 'framework', /^x-shopid:/],
  ['Symfony', 'framework', /^x-debug-token-link:/],
  ['Varnish', 'server', /^x-varnish:|^via: .*\(Varnish\/([\d.]+)/],
  ['Vercel', 'server', /^x-vercel-id:/],
  ['WordPress', 'framework', /^link: .*rel="https:\/\/api\.w\.org\/"/],
];

/** Matched against a cookie's name. */
const COOKIES: Sign[] = [
  ['ASP.NET', 'framework', /^ASP\.NET_SessionId$/],
  ['ASP.NET Core', 'framework', /^\.AspNetCore\./],
  ['AWS Elastic Load Balancing', 'server', /^AWS[AE]LB/],
  ['CakePHP', 'framework', /^CAKEPHP$/],
  ['CodeIgniter', 'framework', /^ci_session$/],
  ['ColdFusion', 'language', /^CFTOKEN$/],
  ['DokuWiki', 'framework', /^DokuWiki$/],
  ['Express', 'framework', /^connect\.sid$/],
  ['F5 BIG-IP', 'server', /^BIGipServer/],
  ['GitLab', 'framework', /^_gitlab_session$/],
  ['Java', 'language', /^JSESSIONID$/],
  ['Laravel', 'framework', /^laravel[_-]session$/],
  ['Moodle', 'framework', /^MoodleSession/],
  ['PHP', 'language', /^PHPSESSID$/],
  ['Play Framework', 'framework', /^PLAY_SESSION$/],
  ['Roundcube', 'framework', /^roundcube_sessid$/],
];

/** Each takes a tag, so that text about a product does not count. */
const MARKUP: Sign[] = [
  ['Angular', 'library', /<[\w-]{1,40} [^<>]{0,200}ng-version="([\d.]+)"/],
  ['ASP.NET', 'framework', /<input [^<>]{0,40}name="__VIEWSTATE"/],
  ['Blazor', 'framework', /<script src="\/?_framework\/blazor\./],
  ['Confluence', 'framework', /<meta [^<>]{0,40}name="confluence-base-url"/],
  ['Django', 'framework', /<input [^<>]{0,40}name=["']csrfmiddlewaretoken/],
  ['Drupal', 'framework', /<\w+ [^<>]{0,200}data-drupal-selector=/],
  ['Gatsby', 'framework', /<div id="___gatsby"/],
  ['Google Analytics', 'library', /<script [^<>]{0,60}src="https:\/\/www\.googletagmanager\.com\/gtag\/js/],
  ['htmx', 'library', /<\w+ [^<>]{0,200}hx-(?:get|post)="/],
  ['JavaServer Faces', 'framework', /<input [^<>]{0,40}name="(?:javax|jakarta)\.faces\.ViewState"/],
  ['Jira', 'framework', /<meta name="application-name" content="JIRA"[^<>]{0,60}data-version="([\d.]+)"/],
  ['Laravel Livewire', 'framework', /<\w+ [^<>]{0,200}wire:(?:id|snapshot)="/],
  ['Magento', 'framework', /<script type="text\/x-magento-init"/],
  ['Next.js', 'framework', /<script [^<>]{0,60}(?:id="__NEXT_DATA__"|src="\/_next\/static\/)/],
  ['Nuxt', 'framework', /<div id="__nuxt"/],
  ['Phoenix LiveView', 'framework', /<div [^<>]{0,200}data-phx-session=/],
  ['reCAPTCHA', 'library', /<script [^<>]{0,60}src="https:\/\/www\.google\.com\/recaptcha\//],
  ['Ruby on Rails', 'framework', /<meta name="csrf-param" content="authenticity_token"/],
  ['Stripe.js', 'library', /<script [^<>]{0,60}src="https:\/\/js\.stripe\.com\//],
  ['SvelteKit', 'framework', /<body [^<>]{0,100}data-sveltekit-/],
  ['WordPress', 'framework', /<(?:link|script) [^<>]{0,300}\/wp-(?:includes|content\/themes)\//],
];

const ERROR_PAGES: Sign[] = [
  ['Apache Tomcat', 'server', /<h3>Apache Tomcat\/([\d.]+)/],
  ['Express', 'framework', /<pre>Cannot GET \//],
  ['Jetty', 'server', />Powered by Jetty:\/\/ (\d+\.\d+\.\d+)/],
  ['Spring Boot', 'framework', /<h1>Whitelabel Error Page<\/h1>/],
];

function matching(signs: Sign[], text: string, detail: string): Fingerprint[] {
  return signs.flatMap(([name, type, pattern]) => {
    const match = pattern.exec(text);
    return match ? [{ name, type, ...(match[1] && { version: match[1] }), detail }] : [];
  });
}

/** What an answer says of the software that sent it. */
export function serverSoftware({ headers, status, text }: SiteReply, generators: string[]): Fingerprint[] {
  return [
    ...fingerprintsOf(headers, generators),
    ...(status >= 400 ? matching(ERROR_PAGES, text.slice(0, MAX_MARKUP), 'Error page') : []),
  ];
}

export function technologiesOf({ reply, generators, type }: Page): Fingerprint[] {
  const cookies = headerValues(reply.headers, 'set-cookie').map(
    (cookie) => cookie.split('=')[0]?.trim().slice(0, 60) ?? '',
  );
  return [
    ...serverSoftware(reply, generators),
    ...reply.headers.flatMap(({ name, value }) =>
      matching(HEADERS, `${name}: ${value.slice(0, 500)}`, `Header: ${name}`),
    ),
    ...cookies.flatMap((name) => matching(COOKIES, name, `Cookie: ${name}`)),
    ...(type === 'html' ? matching(MARKUP, reply.text.slice(0, MAX_MARKUP), 'Markup') : []),
  ];
}

/** Each once. A product whose version is known is not listed again without it. */
export function distinctTechnologies(all: Fingerprint[]): Fingerprint[] {
  const versioned = new Set(all.filter(({ version }) => version).map(({ name }) => name.toLowerCase()));
  const distinct = new Map<string, Fingerprint>();
  for (const one of all) {
    const name = one.name.toLowerCase();
    const key = `${name} ${one.version}`;
    if (!distinct.has(key) && (one.version || !versioned.has(name))) distinct.set(key, one);
  }
  return [...distinct.values()];
}
