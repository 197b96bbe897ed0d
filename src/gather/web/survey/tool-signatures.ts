import type { SightingKind } from '@/facts/site-sightings';
import type { Signature } from './signature';

type Row = [name: string, paths: string, proof: RegExp, also?: RegExp, status?: number];

function rows(kind: SightingKind, list: Row[], bytes?: number): Signature[] {
  return list.map(([name, paths, proof, also, status]) => ({
    kind,
    name,
    paths,
    proof,
    also,
    status,
    bytes,
  }));
}

const JSON_OBJECT = /^\s*\{/;

export const LISTINGS = rows('listing', [
  [
    'Directory listing',
    'uploads/ files/ backup/ logs/ static/ images/',
    /<title>Index of \/[^<]{0,200}<\/title>/i,
    /<h[12]>Index of \//i,
  ],
  [
    'Directory listing',
    '',
    /<title>(Directory listing for|listing directory) \[?\/[^<]{0,200}<\/title>/i,
    /<a href=/i,
  ],
  [
    'Directory listing',
    '',
    /<title>[^<]{1,100} - \/[^<]{0,200}<\/title><\/head><body><H1>/,
    /<\/H1><hr>\s*<pre>/,
  ],
  ['Storage bucket listing', '', /^<\?xml[^>]*>\s*<ListBucketResult\b/],
]);

/** Each pattern takes markup or the start of a body, which an article that quotes the tool would escape. */
export const TOOL_SIGNATURES: Signature[] = [
  ...LISTINGS,
  // The page goes on to list the environment.
  ...rows(
    'phpinfo',
    [
      [
        'phpinfo page',
        'phpinfo.php info.php test.php',
        /<title>(PHP [\w.+~-]{1,40} - )?phpinfo\(\)<\/title>/,
        /NOINDEX,NOFOLLOW,NOARCHIVE|PHP Version/,
      ],
    ],
    4096,
  ),
  ...rows(
    'server-status',
    [
      [
        'Apache status page',
        'server-status',
        /<h1>Apache Server Status for/,
        /<title>Apache Status<\/title>/,
      ],
      [
        'Apache configuration page',
        'server-info',
        />Apache Server Information<\/h1>/,
        /<title>Server Information<\/title>/,
      ],
      [
        'nginx status page',
        'nginx_status status',
        /^Active connections: \d+\s+server accepts handled requests/,
      ],
      ['PHP-FPM status page', 'fpm-status status', /^pool: +\S+\s+process manager:/],
      ['HAProxy status page', 'haproxy?stats', /<title>Statistics Report for HAProxy/],
    ],
    1024,
  ),
  // Asking for a heap dump would stop the application while it is written, so only the index is read for it.
  ...rows(
    'actuator',
    [
      [
        'Actuator index',
        'actuator',
        /"(heapdump|threaddump|env|configprops|jolokia|gateway|loggers|httpexchanges|httptrace|mappings|beans)" ?: ?\{\s*"href"/,
        /^\s*\{\s*"_links"/,
      ],
    ],
    8192,
  ),
  ...rows(
    'actuator',
    [
      ['Actuator environment', 'actuator/env', /^\s*\{\s*"activeProfiles" ?:/, /"propertySources"/],
      ['Actuator environment', 'env', /^\s*\{\s*"profiles" ?: ?\[/, /"(server\.ports|systemProperties)"/],
      ['Jolokia agent', 'jolokia/version', /"agent" ?: ?"[\d.]+"/, /^\s*\{[^]*"protocol"/],
    ],
    512,
  ),
  ...rows(
    'metrics',
    [
      [
        'Prometheus metrics',
        'metrics actuator/prometheus',
        /^# TYPE \w+ (counter|gauge|histogram|summary)$/m,
        /^\s*# (HELP|TYPE) /,
      ],
      ['Go runtime variables', 'debug/vars', /"(cmdline": ?\[|memstats": ?\{)/, JSON_OBJECT],
    ],
    1024,
  ),
  ...rows('debug-console', [
    ['Werkzeug console', 'console', /<title>Console \/\/ Werkzeug Debugger/, /EVALEX = true/],
    [
      'Symfony profiler',
      '_profiler/',
      /<title>[^<]{0,60}Symfony Profiler[^<]{0,60}<\/title>/,
      /id="(summary|collector-wrapper|search-results)"|sf-profiler|--font-sans-serif/,
    ],
    ['Laravel Telescope', 'telescope', /<div id="telescope" v-cloak>/],
    ['Go profiler', 'debug/pprof/', /<title>\/debug\/pprof\/<\/title>/, /goroutine/],
    ['ELMAH error log', 'elmah.axd', /<title>\s*Error log for /i, /elmah\.axd\/stylesheet/i],
    ['ASP.NET trace', 'trace.axd', /<h1>\s*Application Trace\s*<\/h1>/, /class="tracecontent"/],
    ['Rails information page', 'rails/info/properties', /<td class="name">Rails version<\/td>/],
    ['Yii debugger', 'debug/default/index', /<title>Yii Debugger<\/title>/, /yii-debug/],
  ]),
  ...rows('admin-panel', [
    ['Django administration', 'admin/', /<link[^<>]{0,100}admin\/css\/login(\.\w+)?\.css/, /id="login-form"/],
    ['Joomla administration', 'administrator/', /name="option" value="com_login"/],
    ['WordPress login', 'wp-login.php', /<form name="loginform" id="loginform"/, /wp-submit/],
    [
      'Tomcat manager',
      'manager/html',
      /<title>\/manager<\/title>|<tt>manager-gui<\/tt>/,
      /Tomcat Web Application Manager|conf\/tomcat-users\.xml/,
      401,
    ],
    [
      'Jenkins',
      'jenkins/',
      /<title>(Sign in|Dashboard) (\[Jenkins\]|- Jenkins)<\/title>/,
      /j_username|data-rooturl/,
    ],
    ['Grafana', 'grafana/', /<title>Grafana<\/title>/, /grafanaBootData|grafana-app|public\/build\//],
    ['Kibana', 'app/kibana', /<kbn-(injected-metadata|csp) /],
    [
      'Keycloak administration',
      'admin/master/console/',
      /<title>Keycloak Admin(istration)? (Console|UI)<\/title>/,
    ],
    ['RabbitMQ management', 'rabbitmq/', /<title>RabbitMQ Management<\/title>/, /js\/main\.js/],
    ['Portainer', '', /<html[^<>]{0,100} ng-app="portainer"/],
    ['Webmin', '', /<title>Login to Webmin<\/title>/, /session_login\.cgi/],
    ['Sidekiq dashboard', 'sidekiq', /<title>(\[\w+\] )?Sidekiq<\/title>/, /\/retries"/],
  ]),
  ...rows('database-console', [
    [
      'phpMyAdmin',
      'phpmyadmin/ phpMyAdmin/ pma/',
      /<title>[^<]{0,100}phpMyAdmin[^<]{0,20}<\/title>/,
      /name="pma_username"|id="pma_navigation"/,
    ],
    ['Adminer', 'adminer.php adminer/', /<title>[^<]{0,100} - Adminer<\/title>/, /name=["']auth\[username\]/],
    ['pgAdmin', 'pgadmin4/', /<title>pgAdmin 4<\/title>/, /pgadmin[\w.]*\.(css|js)/],
    ['phpPgAdmin', 'phppgadmin/', /<title>phpPgAdmin<\/title>/, /browser\.php/],
    ['H2 console', 'h2-console/', /<title>H2 Console<\/title>/, /login\.jsp\?jsessionid/],
    ['Mongo Express', 'mongo-express/', /<title>[^<]{0,60} - Mongo Express<\/title>/, /mongo-express-logo/],
    ['Solr administration', 'solr/', /<html[^<>]{0,100} ng-app="solrAdminApp"/],
  ]),
  ...rows('api-documentation', [
    [
      'OpenAPI description',
      'openapi.json swagger.json v3/api-docs v2/api-docs swagger/v1/swagger.json',
      /"(openapi|swagger)" ?: ?"[23]\.[\d.]+"/,
      JSON_OBJECT,
    ],
    ['OpenAPI description', 'openapi.yaml', /^(openapi|swagger): ["']?[23]\.[\d.]+/m, /^(?!\s*<)[^]*\ninfo:/],
    [
      'Swagger UI',
      'swagger-ui/ swagger/ api-docs/ docs',
      /<div id=["']swagger-ui["']/,
      /<script[^<>]{0,300}swagger-ui-bundle/,
    ],
    ['Redoc', 'redoc', /<redoc spec-url=/],
    ['GraphiQL', 'graphiql', /<div id=["']graphiql["']/],
  ]),
];
