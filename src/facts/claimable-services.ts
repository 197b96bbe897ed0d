import type { Alias } from './dns';

/** A hosted service at which any customer can take a name that another has given up. */
export interface ClaimableService {
  name: string;
  hosts: RegExp;
  /** What its page says for an unclaimed name. Without it, such a name is simply missing from DNS. */
  unclaimed?: string;
  /** It lets a domain's owner reserve the name, which cannot be seen from outside. */
  reservable?: boolean;
}

const under = (...suffixes: string[]): RegExp =>
  new RegExp(`\\.(${suffixes.join('|').replaceAll('.', '\\.')})$`);

const SERVICES: ClaimableService[] = [
  { name: 'AWS Elastic Beanstalk', hosts: /^[^.]+\.[a-z\d-]+\.elasticbeanstalk\.com$/ },
  { name: 'Amazon S3', hosts: /(^|\.)s3([.-][a-z\d-]+){0,3}\.amazonaws\.com$/, unclaimed: 'NoSuchBucket' },
  { name: 'Azure App Service', hosts: under('azurewebsites.net'), reservable: true },
  { name: 'Azure Storage', hosts: under('blob.core.windows.net', 'web.core.windows.net') },
  { name: 'Azure Traffic Manager', hosts: under('trafficmanager.net') },
  { name: 'Azure', hosts: under('cloudapp.azure.com', 'azurecontainer.io', 'azure-api.net') },
  { name: 'Bitbucket', hosts: under('bitbucket.io'), unclaimed: 'Repository not found' },
  { name: 'Discourse', hosts: under('trydiscourse.com') },
  { name: 'Ghost', hosts: under('ghost.io'), unclaimed: 'is no longer here, or never was' },
  {
    name: 'GitHub Pages',
    hosts: under('github.io'),
    unclaimed: 'a GitHub Pages site here',
    reservable: true,
  },
  { name: 'Help Scout', hosts: under('helpscoutdocs.com'), unclaimed: 'No settings were found' },
  {
    name: 'Heroku',
    hosts: under('herokuapp.com', 'herokudns.com'),
    unclaimed: 'No such app',
    reservable: true,
  },
  { name: 'Netlify', hosts: under('netlify.app'), unclaimed: 'Not Found - Request ID', reservable: true },
  { name: 'Pantheon', hosts: under('pantheonsite.io'), unclaimed: 'unknown site' },
  { name: 'ReadMe', hosts: under('readme.io'), unclaimed: 'Project doesnt exist' },
  {
    name: 'Shopify',
    hosts: under('myshopify.com'),
    unclaimed: 'shop is currently unavailable',
    reservable: true,
  },
  { name: 'Surge', hosts: under('surge.sh'), unclaimed: 'project not found' },
  { name: 'YouTrack', hosts: under('youtrack.cloud'), unclaimed: 'is not a registered' },
];

/** The service at which an alias ends in a missing name, or whose page would say whether it is claimed. */
export function serviceOf({ hops, end }: Alias): ClaimableService | undefined {
  return end.state === 'missing'
    ? SERVICES.find(({ hosts, unclaimed }) => !unclaimed && hosts.test(end.host))
    : SERVICES.find(({ hosts, unclaimed }) => unclaimed && hops.some((hop) => hosts.test(hop)));
}
