export interface Place {
  screen: string;
  params: Partial<Record<string, string>>;
}

export function parseFragment(fragment: string): Place {
  const [, screen = '', search = ''] = /^#\/([\w-]*)\??(.*)$/.exec(fragment) ?? [];
  return { screen, params: Object.fromEntries(new URLSearchParams(search)) };
}

export const wholeNumber = (text: string | undefined): number | undefined =>
  text !== undefined && /^-?\d{1,15}$/.test(text) ? Number(text) : undefined;
