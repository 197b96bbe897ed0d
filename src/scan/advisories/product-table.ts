// The products that our fingerprints name, and how CVE records and CPEs spell them.

export interface ProductTraits {
  /** How many numbers a full version has, where a banner may show fewer. */
  parts?: number;
  /** Its version stays the same when it is patched. */
  hidesPatches?: true;
  /** The product whose code it carries, under a version of its own. */
  builtOn?: string;
}

/**
 * An id is a package, as `packageOf` names it; without a slash it is `generic/`. Spellings are separated by commas,
 * and only their letters and digits count. A spelling may also follow any of the vendors, as in `Apache Tomcat`.
 * One that starts with `+` is too common a word to count without its vendor.
 */
export type ProductRow = [
  id: string,
  name: string,
  vendors: string,
  spellings?: string,
  traits?: ProductTraits,
];

const APACHE = 'apache, apache software foundation, the apache software foundation';
const MICROSOFT = 'microsoft, microsoft corporation';
const ORACLE = 'oracle, oracle corporation';
const THREE = { parts: 3 };
const PATCHED = { hidesPatches: true } as const;

/** Named by the Server header. */
export const SERVER_PRODUCTS: ProductRow[] = [
  ['nginx', 'nginx', 'f5, f5 networks, nginx inc', 'nginx open source, nginx oss, nginx web server', THREE],
  ['openresty', 'OpenResty', '', '', { builtOn: 'generic/nginx' }],
  ['tengine', 'Tengine', 'alibaba', '', { builtOn: 'generic/nginx' }],
  ['kong', 'Kong', 'konghq', 'kong gateway', { builtOn: 'generic/nginx' }],
  ['httpd', 'Apache HTTP Server', APACHE, 'apache, apache2, apache httpd, +httpd, +http server', THREE],
  ['trafficserver', 'Apache Traffic Server', APACHE, 'ats, +traffic server', THREE],
  [
    'iis',
    'Microsoft IIS',
    MICROSOFT,
    'iis, internet information services, internet information server',
    PATCHED,
  ],
  ['lighttpd', 'lighttpd', '', '', THREE],
  ['litespeed', 'LiteSpeed', 'litespeedtech, litespeed technologies', 'litespeed web server, openlitespeed'],
  ['caddy', 'Caddy', 'caddyserver'],
  ['squid', 'Squid', 'squid-cache'],
];

/** Services that answer in the place of a server. */
export const FRONT_PRODUCTS: ProductRow[] = [
  ['bigip', 'F5 BIG-IP', 'f5, f5 networks', 'big-ip, big-ip local traffic manager'],
  ['akamai', 'Akamai', '', 'akamaighost'],
  ['cloudfront', 'Amazon CloudFront', 'amazon, aws', 'cloudfront'],
  ['awselb', 'AWS Elastic Load Balancing', 'amazon, aws', 'awselb'],
  ['azurefrontdoor', 'Azure Front Door', MICROSOFT],
  ['cloudflare', 'Cloudflare', ''],
  ['fastly', 'Fastly', ''],
  ['netlify', 'Netlify', ''],
  ['vercel', 'Vercel', ''],
];

/** Named by the pages of a site. */
export const SITE_PRODUCTS: ProductRow[] = [
  ['shopify', 'Shopify', ''],
  ['googleanalytics', 'Google Analytics', 'google'],
  ['recaptcha', 'reCAPTCHA', 'google'],
  ['stripejs', 'Stripe.js', 'stripe'],
  ['blazor', 'Blazor', MICROSOFT, '', { builtOn: 'generic/aspnetcore' }],
  [
    'sharepoint',
    'SharePoint',
    MICROSOFT,
    'sharepoint server, sharepoint enterprise server, sharepoint foundation, sharepoint server subscription edition',
    PATCHED,
  ],
  [
    'wordpress',
    'WordPress',
    'wordpress.org, wordpress foundation, automattic',
    'wordpress-develop, wordpress core',
  ],
  ['joomla', 'Joomla', 'joomla! project', 'joomla! cms'],
  ['dokuwiki', 'DokuWiki', 'splitbrain'],
  ['mediawiki', 'MediaWiki', 'wikimedia, wikimedia foundation, the wikimedia foundation'],
  ['roundcube', 'Roundcube', '', 'roundcubemail, +webmail'],
  ['magento', 'Magento', 'adobe', 'magento commerce, magento open source, +commerce'],
  [
    'confluence',
    'Confluence',
    'atlassian',
    'confluence server, confluence data center, confluence data center and server, confluence server and data center',
  ],
  [
    'jira',
    'Jira',
    'atlassian',
    'jira server, jira data center, jira core server, jira software server, jira software data center, jira server and data center',
    THREE,
  ],
  ['gitlab', 'GitLab', '', 'gitlab ce, gitlab ee, gitlab ce/ee, gitlab community and enterprise editions'],
  ['kibana', 'Kibana', 'elastic', '', THREE],
  ['maven/org.jenkins-ci.main/jenkins-core', 'Jenkins', 'jenkinsci', 'jenkins core'],
  ['composer/drupal/core', 'Drupal', '', 'drupal core, +core'],
  ['composer/livewire/livewire', 'Laravel Livewire', 'laravel, livewire', 'livewire'],
  ['composer/moodle/moodle', 'Moodle', ''],
  ['hex/phoenix_live_view', 'Phoenix LiveView', 'phoenixframework'],
  ['npm/@angular/core', 'Angular', 'google'],
  ['npm/@sveltejs/kit', 'SvelteKit', 'sveltejs, svelte', '+kit'],
  ['npm/gatsby', 'Gatsby', 'gatsbyjs'],
  ['npm/htmx.org', 'htmx', 'bigskysoftware'],
  ['npm/next', 'Next.js', 'vercel, zeit'],
  ['npm/nuxt', 'Nuxt', ''],
];

/** Named by a header, a cookie or an error page, if they are set up to show one. */
export const BACK_END_PRODUCTS: ProductRow[] = [
  ['tomcat', 'Apache Tomcat', APACHE, 'tomcat, apache coyote', THREE],
  ['jetty', 'Jetty', 'eclipse, eclipse foundation, the eclipse foundation', 'jetty.project', THREE],
  ['envoy', 'Envoy', 'envoyproxy'],
  ['haproxy', 'HAProxy', 'haproxy technologies'],
  ['varnish', 'Varnish', 'varnish-software, varnish cache project, varnish-cache', 'varnish cache', THREE],
  ['openssl', 'OpenSSL', 'openssl software foundation', '', THREE],
  ['php', 'PHP', 'php group, the php group', 'php-src', THREE],
  ['python', 'Python', 'python software foundation', 'cpython', THREE],
  ['perl', 'Perl', '', 'perl5', THREE],
  ['ruby', 'Ruby', 'ruby-lang', '', THREE],
  ['java', 'Java', ORACLE, 'java se, java se jdk and jre, jdk, jre, openjdk'],
  ['coldfusion', 'ColdFusion', 'adobe'],
  ['aspnet', 'ASP.NET', MICROSOFT, '.net framework', PATCHED],
  ['aspnetmvc', 'ASP.NET MVC', MICROSOFT, 'asp.net model view controller', PATCHED],
  ['aspnetcore', 'ASP.NET Core', `${MICROSOFT}, dotnet`, 'kestrel'],
  ['jsf', 'JavaServer Faces', `${ORACLE}, eclipse`, 'mojarra'],
  ['playframework', 'Play Framework', 'lightbend'],
  ['springboot', 'Spring Boot', 'spring, vmware, pivotal, pivotal software'],
  ['composer/cakephp/cakephp', 'CakePHP', 'cakefoundation'],
  ['composer/codeigniter4/framework', 'CodeIgniter', 'codeigniter4, bcit-ci', 'codeigniter4'],
  ['composer/laravel/framework', 'Laravel', '', '+framework'],
  ['composer/symfony/symfony', 'Symfony', 'sensiolabs'],
  ['gem/rails', 'Ruby on Rails', 'rails, rubyonrails', 'rails'],
  ['gem/puma', 'Puma', ''],
  ['gem/webrick', 'WEBrick', 'ruby, ruby-lang'],
  ['pypi/django', 'Django', 'djangoproject'],
  ['pypi/aiohttp', 'aiohttp', 'aio-libs'],
  ['pypi/gunicorn', 'Gunicorn', 'benoitc', 'benoitc/gunicorn'],
  ['pypi/tornado', 'Tornado', 'tornadoweb', 'tornadoserver'],
  ['pypi/uvicorn', 'Uvicorn', 'encode'],
  ['pypi/werkzeug', 'Werkzeug', 'pallets, palletsprojects'],
  ['npm/express', 'Express', 'expressjs, openjsf'],
];

/** Named by the scripts of a page, and of an app. */
export const SCRIPT_PRODUCTS: ProductRow[] = [
  ['npm/angular', 'AngularJS', 'google, angular'],
  ['npm/axios', 'Axios', ''],
  ['npm/bootstrap', 'Bootstrap', 'twbs, getbootstrap'],
  ['npm/chart.js', 'Chart.js', ''],
  ['npm/ckeditor4', 'CKEditor', 'cksource', 'ckeditor4'],
  ['npm/datatables.net', 'DataTables', 'sprymedia', 'datatables.net'],
  ['npm/dompurify', 'DOMPurify', 'cure53'],
  ['npm/handlebars', 'Handlebars', 'handlebarsjs, handlebars-lang', 'handlebars.js'],
  ['npm/highcharts', 'Highcharts', 'highsoft'],
  ['npm/jquery', 'jQuery', 'openjsf'],
  ['npm/jquery-migrate', 'jQuery Migrate', 'jquery'],
  ['npm/jquery-ui', 'jQuery UI', 'jquery'],
  ['npm/jquery-validation', 'jQuery Validation', 'jquery'],
  ['npm/jszip', 'JSZip', 'stuk'],
  ['npm/knockout', 'Knockout', 'knockoutjs'],
  ['npm/lodash', 'Lodash', 'openjsf'],
  ['npm/marked', 'Marked', 'markedjs'],
  ['npm/moment', 'Moment.js', 'moment', 'moment'],
  ['npm/react', 'React', 'facebook, meta'],
  ['npm/select2', 'Select2', ''],
  ['npm/tinymce', 'TinyMCE', 'tiny'],
  ['npm/underscore', 'Underscore.js', 'jashkenas', 'underscore'],
  ['npm/vue', 'Vue.js', 'vue', 'vue'],
];

/** Named by what answers on other ports. */
export const NETWORK_PRODUCTS: ProductRow[] = [
  ['openssh', 'OpenSSH', 'openbsd', 'openssh-portable'],
  ['dropbear', 'Dropbear', 'dropbear ssh project, mkj, matt johnston', 'dropbear ssh'],
  ['libssh', 'libssh', ''],
  ['ciscossh', 'Cisco SSH', 'cisco', '+ios, +ios xe, +ios software, +ios xe software', PATCHED],
  ['routeros', 'MikroTik RouterOS', 'mikrotik', 'routeros'],
  ['pypi/paramiko', 'Paramiko', ''],
  ['erlangssh', 'Erlang SSH', 'erlang', '', { builtOn: 'generic/erlangotp' }],
  ['erlangotp', 'Erlang/OTP', 'erlang', '+otp'],
  ['proftpd', 'ProFTPD', '', '', THREE],
  ['vsftpd', 'vsftpd', 'beasts'],
  ['pureftpd', 'Pure-FTPd', ''],
  ['filezillaserver', 'FileZilla Server', 'filezilla, filezilla-project'],
  ['microsoftftp', 'Microsoft FTP Service', MICROSOFT, '+ftp service', { builtOn: 'generic/iis' }],
  [
    'servu',
    'Serv-U',
    'solarwinds',
    'serv-u ftp server, serv-u file server, serv-u managed file transfer server',
    THREE,
  ],
  ['postfix', 'Postfix', ''],
  ['exim', 'Exim', ''],
  ['sendmail', 'Sendmail', 'proofpoint'],
  ['opensmtpd', 'OpenSMTPD', 'openbsd'],
  ['exchange', 'Microsoft Exchange', MICROSOFT, '+exchange, exchange server', PATCHED],
  ['npm/haraka', 'Haraka', ''],
  ['dovecot', 'Dovecot', 'open-xchange, open-xchange gmbh', 'ox dovecot pro, ox dovecot ce'],
  ['cyrus', 'Cyrus', 'cyrusimap, cmu', 'cyrus imap, cyrus imapd, cyrus imap server, +imap'],
  ['courier', 'Courier', 'courier-mta', 'courier-imap, courier mail server'],
  ['mariadb', 'MariaDB', 'mariadb foundation', 'mariadb server', THREE],
  ['mysql', 'MySQL', ORACLE, 'mysql server', THREE],
  ['redis', 'Redis', 'redislabs, redis labs', '', THREE],
  [
    'postgresql',
    'PostgreSQL',
    'postgresql global development group, the postgresql global development group',
    'postgres',
  ],
  ['mongodb', 'MongoDB', 'mongodb inc', 'mongodb server', THREE],
  ['sqlserver', 'Microsoft SQL Server', MICROSOFT, 'sql server, mssql'],
  ['memcached', 'memcached', ''],
  ['zookeeper', 'ZooKeeper', APACHE],
  ['rsync', 'rsync', 'samba, rsyncproject'],
  ['rabbitmq', 'RabbitMQ', 'vmware, pivotal, pivotal software, broadcom', 'rabbitmq-server'],
  ['nats', 'NATS', 'nats-io, linuxfoundation', 'nats-server'],
  ['opensearch', 'OpenSearch', 'amazon'],
  ['elasticsearch', 'Elasticsearch', 'elastic'],
  ['couchdb', 'CouchDB', APACHE],
  ['consul', 'Consul', 'hashicorp'],
  ['docker', 'Docker', 'moby, mobyproject', 'moby, docker engine'],
  ['etcd', 'etcd', 'etcd-io'],
  ['kubelet', 'kubelet', 'kubernetes', 'kubernetes'],
];

/** Libraries of apps that CVE records name in words. Any other is known by its package. */
export const APP_PRODUCTS: ProductRow[] = [
  ['curl', 'curl', 'haxx', 'libcurl'],
  ['zlib', 'zlib', 'madler'],
  ['libpng', 'libpng', 'pnggroup'],
  ['libjpeg-turbo', 'libjpeg-turbo', ''],
  ['ffmpeg', 'FFmpeg', ''],
  ['expat', 'Expat', 'libexpat, libexpat project', 'libexpat'],
  ['mbedtls', 'Mbed TLS', 'arm, trustedfirmware'],
  ['npm/react-native', 'React Native', 'facebook, meta'],
  ['maven/com.squareup.okhttp3/okhttp', 'OkHttp', 'square, squareup'],
  ['maven/org.apache.logging.log4j/log4j-core', 'Apache Log4j', APACHE, 'log4j, log4j2, log4j core'],
];
