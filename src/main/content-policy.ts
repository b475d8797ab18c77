/** Nothing is loaded from or sent to another origin. Widgets place themselves with `style` attributes. */
const contentPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "style-src-attr 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Both hosts serve the page with these, so what the browser tests allow, the desktop allows too. */
export const pageHeaders = { 'Content-Security-Policy': contentPolicy, 'X-Content-Type-Options': 'nosniff' };
