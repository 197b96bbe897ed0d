import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { type ComponentProps, type MouseEvent, type ReactNode, use } from 'react';
import { LinkOpenerContext } from './surroundings';

const PORTAL_PATH = /^\/(?![/\\])/;
const OUTSIDE = /^(https?:\/\/|mailto:)/i;

const useStyles = makeStyles({
  link: {
    color: tokens.colorBrandForegroundLink,
    textDecorationLine: 'none',
    ':hover': { textDecorationLine: 'underline' },
  },
  inline: { textDecorationLine: 'underline', textUnderlineOffset: '2px' },
  plain: { color: 'inherit' },
});

export interface AnchorProps {
  href: string;
  target?: string;
  rel?: string;
  onClick?: (event: MouseEvent) => void;
}

/** Props that make an anchor, or a Fluent control rendered as one, lead to a portal path or a web address. */
export function useAnchor(): (to: string) => AnchorProps {
  const host = use(LinkOpenerContext);
  return (to) => {
    if (OUTSIDE.test(to)) return { href: to, target: '_blank', rel: 'noopener noreferrer' };
    if (!PORTAL_PATH.test(to)) return { href: to.startsWith('#') ? to : '#' };
    return {
      href: host.session().serverUrl + to,
      onClick: (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
        event.preventDefault();
        host.openLink(to);
      },
    };
  };
}

interface LinkProps extends Omit<ComponentProps<'a'>, 'href' | 'onClick'> {
  /** A portal path, or a web address that opens in a new tab. With any other scheme, only the text is shown. */
  to: string;
  /** `inline` is underlined, as a link within a sentence must be; `plain` keeps the colour around it. */
  appearance?: 'inline' | 'plain';
}

export function Link({ to, appearance, className, ...rest }: LinkProps): ReactNode {
  const styles = useStyles();
  const anchor = useAnchor();
  const classes = mergeClasses(styles.link, appearance && styles[appearance], className);
  const target = anchor(to);
  if (rest.target === '_blank') delete target.onClick;
  return target.href === '#' ? rest.children : <a {...rest} {...target} className={classes} />;
}
