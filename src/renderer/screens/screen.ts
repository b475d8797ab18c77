import type { Component } from 'svelte';
import type { Text } from '../../../resources/texts/text.ts';

export interface Screen {
  /** Its name in the URL fragment. */
  id: string;
  title: Text;
  icon: Component;
  view: Component;
  needsCase: boolean;
}
