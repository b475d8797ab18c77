/** An ICU message in every language of the window. */
export interface Text {
  en: string;
  ja: string;
}

export type Texts = Record<string, Text>;
