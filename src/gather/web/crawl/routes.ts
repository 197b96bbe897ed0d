import type { Parameter } from '../site';

const ROUTING_NAME =
  /^(page|p|r|route|do|act|action|op|cmd|task|view|mod|module|mode|option|controller|section|tab)$/i;
const WORD = /^[a-z][\w/.-]{0,40}$/i;

/** The parameters that choose the code behind one path, as `page` does in `index.php?page=news&id=7`. */
export function routingParameters(parameters: Parameter[]): Parameter[] {
  return parameters.filter(
    ({ name, value, type = 'hidden' }) =>
      /^(hidden|submit)$/.test(type) && ROUTING_NAME.test(name) && WORD.test(value),
  );
}

/** Equal for requests to one path that reach the same code. */
export function routeOf(parameters: Parameter[]): string {
  return routingParameters(parameters)
    .map(({ name, value }) => `${name}=${value}`)
    .sort()
    .join('&');
}
