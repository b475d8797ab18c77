/** The first release with each behaviour. */
const since = {
  logoutUnderPathBase: '1.3.1.2',
  loginFollowsRetention: '1.3.7.0',
  ticketsInStore: '1.3.33.0',
  binariesPage: '1.3.47.0',
  keyRingInStore: '1.3.48.0',
  tempFiles: '1.3.48.0',
  userPage: '1.4.2.0',
  nullPageIsEmpty: '1.4.7.0',
  samlCookieOption: '1.4.8.0',
  mysql: '1.4.9.0',
  redis: '1.4.11.0',
  locks: '1.4.12.0',
  editorKeysClearedFromRedis: '1.4.17.0',
  formsPage: '1.4.23.0',
  switchEndsUnderRedis: '1.5.0.0',
  passkeys: '1.5.1.0',
  smtpToken: '1.5.1.0',
  mcp: '1.5.2.0',
  mcpWritesNoView: '1.5.3.0',
  guidCookie: '1.5.4.0',
  separateKeyRingRedis: '1.5.7.0',
  locksNeedLicence: '1.5.7.0',
} as const;

/** The newest release whose behaviour is known. */
export const latestKnown = '1.5.9.0';

export type Behaviour = keyof typeof since;

export const releaseOf = (behaviour: Behaviour): string => since[behaviour];

/** Releases are four numbers, such as `1.5.3.0`. */
const isAtLeast = (release: string, other: string): boolean => {
  const [own, wanted] = [release, other].map((text) => text.split('.').map(Number));
  const step = own?.map((part, index) => part - (wanted?.[index] ?? 0)).find((gap) => gap !== 0);
  return (step ?? 0) >= 0;
};

export const releaseHas = (release: string, behaviour: Behaviour): boolean =>
  isAtLeast(release, since[behaviour]);

export const isKnownRelease = (release: string): boolean => isAtLeast(latestKnown, release);

export const releasesAfter = (release: string): string[] =>
  [...new Set([...Object.values(since), latestKnown])].filter((each) => !isAtLeast(release, each));
