import { mount } from 'svelte';
import './ui/tokens.css';
import './ui/base.css';
import './ui/layout.css';
import './ui/controls.css';
import App from './shell/App.svelte';
import { currentCase } from './state/current-case.svelte.ts';
import { followOtherTabs } from './state/other-tabs.ts';

mount(App, { target: document.body });
void followOtherTabs();
void currentCase.start();
