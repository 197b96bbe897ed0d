import { mount } from '@/extension/mount';
import { followActiveTab } from '@/extension/panel/active-tab';
import { Panel } from '@/extension/panel/panel';

void followActiveTab();
void mount(Panel);
