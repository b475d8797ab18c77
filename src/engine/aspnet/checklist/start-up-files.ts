import { defineMessage } from '../../model/message.ts';

export const startUpFiles = defineMessage('aspnet.core.startUp', {
  en: 'the site’s source: Program.cs or Startup.cs, with appsettings.json and the Dockerfile',
  ja: 'サイトのソース（Program.cs または Startup.cs と、appsettings.json、Dockerfile）',
});
