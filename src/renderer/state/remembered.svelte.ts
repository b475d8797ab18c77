// The browser host's port changes between runs. Local storage is tied to the port; cookies are not.
const inCookies = location.protocol === 'http:';
const secondsInYear = 31_536_000;

function load(name: string): string | null | undefined {
  if (!inCookies) return localStorage.getItem(name);
  // Unlike decodeURIComponent, this takes a malformed cookie without throwing.
  return new URLSearchParams(document.cookie.split('; ').find((cookie) => cookie.startsWith(`${name}=`))).get(
    name,
  );
}

function store(name: string, value: string): void {
  if (inCookies)
    document.cookie = `${name}=${encodeURIComponent(value)}; path=/; max-age=${String(secondsInYear)}; samesite=strict`;
  else localStorage.setItem(name, value);
}

/** A preference that outlasts the window. `parse` gives the default for anything it does not know. */
export function remembered<Value extends string | number>(
  name: string,
  parse: (stored: string) => Value,
): { value: Value } {
  const storedName = `loupe-${name}`;
  let value = $state(parse(load(storedName) ?? ''));
  return {
    get value() {
      return value;
    },
    set value(next) {
      value = next;
      store(storedName, String(next));
    },
  };
}
