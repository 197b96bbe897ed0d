import {
  Button,
  Menu,
  MenuItem,
  MenuItemLink,
  MenuList,
  MenuPopover,
  MenuTrigger,
} from '@fluentui/react-components';
import {
  BookOpenRegular,
  ChatHelpRegular,
  PersonSupportRegular,
  QuestionRegular,
} from '@fluentui/react-icons';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useOffer } from '@/ui/action';
import { useAnchor } from '@/ui/link';
import { useHelpLinks } from './help-links';

const SupportDialog = lazy(async () => ({ default: (await import('./support-dialog')).SupportDialog }));

export function HelpButton(): ReactNode {
  const [writing, setWriting] = useState(false);
  const { docs, faq } = useHelpLinks();
  const anchor = useAnchor();
  const support = {
    label: 'Support',
    icon: <PersonSupportRegular />,
    general: true,
    run: () => setWriting(true),
  };
  useOffer([support]);
  return (
    <>
      <Menu positioning="above-end">
        <MenuTrigger disableButtonEnhancement>
          <Button shape="circular" icon={<QuestionRegular />} aria-label="Help" />
        </MenuTrigger>
        <MenuPopover>
          <MenuList>
            <MenuItem icon={support.icon} onClick={support.run}>
              {support.label}
            </MenuItem>
            <MenuItemLink icon={<ChatHelpRegular />} {...anchor(faq)}>
              FAQ
            </MenuItemLink>
            <MenuItemLink icon={<BookOpenRegular />} {...anchor(docs)}>
              Docs
            </MenuItemLink>
          </MenuList>
        </MenuPopover>
      </Menu>
      <Suspense>{writing && <SupportDialog onClose={() => setWriting(false)} />}</Suspense>
    </>
  );
}
