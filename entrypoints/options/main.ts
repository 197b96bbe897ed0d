import { mount } from '@/extension/mount';
import { OptionsPage } from '@/extension/options/options-page';

void mount(OptionsPage);
