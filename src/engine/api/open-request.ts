import type { Addition } from '../case/load/settings-layers.ts';

export interface OpenRequest {
  /** Paths of files and folders, `-`, or one saved case. */
  inputs: string[];
  /**
   * Given settings by name, as typed: any parameter, such as `Session.UseKeyValueStore`, and `pleasanter`,
   * `capturedAt` and `zone`.
   */
  settings?: Record<string, string>;
  /** Text to open as one more file. The desktop window has no other way to hand over what was pasted. */
  pasted?: string;
  /** Reads the open case's inputs again, with these, and keeps its notebook and corrections. */
  adding?: boolean;
  /** With `adding`, takes out the settings files that the case has. */
  withoutParameters?: boolean;
  /** Set by the engine, where it knows the open case's inputs: which of them were added, and when. */
  additions?: Addition[] | undefined;
  encoding?: string;
  /** Which database to take from a file that holds several. */
  database?: string;
  /** The tables that the user knows to be whole, though their exports do not show it. */
  whole?: string[];
  /** Prepares the case for sorting and scrolling, after the findings. */
  browse?: boolean;
}
