import type { Component } from 'svelte';
import type { Text } from '../../../resources/texts/text.ts';
import type { Offer } from '../state/terms.ts';

export interface Screen {
  /** Its name in the URL fragment. */
  id: string;
  /** Its place in the rail, from 1. */
  position: number;
  title: Text;
  icon: Component;
  view: Component;
  needsCase: boolean;
  /** What the case's application must offer. */
  offer?: Offer;
  /** Reaches it with Alt, in place of a digit: there are only ten. */
  letter?: string;
}
