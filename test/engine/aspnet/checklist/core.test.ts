import { describe, expect, it } from 'vitest';
import { readSite } from '../../../../src/engine/aspnet/site/read-site.ts';
import { audit, siteFolder, webConfig } from '../../../support/aspnet-sites.ts';
import { judge } from '../../../support/case.ts';

const program = (services, pipeline = 'app.UseSession();', rest = '') =>
  `var builder = WebApplication.CreateBuilder(args);\n${services}\nvar app = builder.Build();\n${pipeline}\napp.Run();\n${rest}`;

/** Each setting by its value. */
function read(files) {
  const { files: facts } = readSite(Object.entries(files).map(([path, text]) => ({ path, text })));
  const [{ core }] = facts.values();
  return Object.fromEntries(
    Object.entries(core).map(([name, each]) => [name, each?.line && 'value' in each ? each.value : each]),
  );
}

const settings = { 'appsettings.json': '{ "S": { "Minutes": 3, "IdleTimeout": "00:03:00", "On": true } }' };

it.each([
  ['a product', 'builder.Services.AddSession(o => o.IdleTimeout = TimeSpan.FromSeconds(3 * 60));'],
  [
    'a raw string before it',
    'var s = $"""\n<a href="/">{x}(\n""";\nbuilder.Services.AddSession(o => o.IdleTimeout = TimeSpan.FromMinutes(3));',
  ],
  ['a constructor', 'builder.Services.AddSession(o => { o.IdleTimeout = new(0, 3, 0); });'],
  [
    'named arguments',
    'builder.Services.AddSession(o => o.IdleTimeout = new TimeSpan(hours: 0, minutes: 3, seconds: 0));',
  ],
  [
    'a variable',
    'var n = int.Parse(builder.Configuration["S:Minutes"] ?? "9");\nbuilder.Services.AddSession(o => o.IdleTimeout = TimeSpan.FromMinutes(n));',
  ],
  [
    'a typed value',
    'builder.Services.AddSession(o => o.IdleTimeout = builder.Configuration.GetValue<TimeSpan>("S:IdleTimeout"));',
  ],
  [
    'a bound class',
    'var s = builder.Configuration.GetSection("S").Get<Own>()!;\nbuilder.Services.AddSession(o => o.IdleTimeout = TimeSpan.FromMinutes(s.Minutes));',
  ],
  ['Bind', 'builder.Services.AddSession(o => builder.Configuration.GetSection("S").Bind(o));'],
  ['Bind by name', 'builder.Services.AddSession(o => builder.Configuration.Bind("S", o));'],
  [
    'AddOptions',
    'builder.Services.AddSession();\nbuilder.Services.AddOptions<SessionOptions>()\n.BindConfiguration("S");',
  ],
  [
    'a later Configure',
    'builder.Services.AddSession(o => o.IdleTimeout = TimeSpan.FromHours(1));\nbuilder.Services.PostConfigure<SessionOptions>(o => o.IdleTimeout = Limits.Idle);',
    'static class Limits { public static readonly TimeSpan Idle = TimeSpan.FromMinutes(3); }',
  ],
  [
    'a local function',
    'builder.Services.AddSession(Set);',
    'static void Set(SessionOptions o) => o.IdleTimeout = TimeSpan.FromMinutes(3);',
  ],
  [
    'a delegate',
    'Action<SessionOptions> set = o => { o.IdleTimeout = TimeSpan.FromMinutes(3); };\nbuilder.Services.AddSession(set);',
  ],
  [
    'a parameter',
    'builder.Services.AddState(3);',
    'static class E { public static void AddState(this IServiceCollection s, int n) { s.AddSession(o => o.IdleTimeout = TimeSpan.FromMinutes(n)); } }',
  ],
  [
    'an options class',
    'builder.Services.AddSession();\nbuilder.Services.ConfigureOptions<Own>();',
    'class Own : IConfigureOptions<SessionOptions> { public void Configure(SessionOptions o) { o.IdleTimeout = TimeSpan.FromMinutes(3); } }',
  ],
  [
    'the environment',
    'builder.Services.AddSession(o => { if (builder.Environment.IsDevelopment()) o.IdleTimeout = TimeSpan.FromDays(1); else { o.IdleTimeout = TimeSpan.FromMinutes(3); } });',
  ],
  [
    'a choice',
    'builder.Services.AddSession(o => o.IdleTimeout = TimeSpan.FromMinutes(!builder.Environment.IsProduction() ? 90 : 3));',
  ],
  [
    'the release build',
    'builder.Services.AddSession(o => {\no.IdleTimeout = TimeSpan.FromMinutes(3);\n#if DEBUG\no.IdleTimeout = TimeSpan.FromDays(1);\n#endif\n});',
  ],
])('reads the timeout through %s', (_, services, rest = '') => {
  const site = read({ ...settings, 'Program.cs': program(services, undefined, rest) });
  expect(site).toMatchObject({ idleTimeout: 180_000, isEssential: false, pipeline: 'sound' });
});

it('takes options from UseSession, and settings from the container’s variables', () => {
  const pipeline =
    'app.UseSession(new SessionOptions { IdleTimeout = TimeSpan.FromMinutes(app.Configuration.GetValue("S:Minutes", 1)), Cookie = { IsEssential = true } });';
  const files = {
    ...settings,
    'Program.cs': program('builder.Services.AddSession();', pipeline),
    Dockerfile: 'FROM x\nENV S__Minutes=7',
  };
  expect(read(files)).toMatchObject({ idleTimeout: 420_000, isEssential: true, keys: 'fleeting' });
});

it('does not take another cookie’s options, or code that never runs, for the session’s', () => {
  const services = `builder.Services.AddSession();
    builder.Services.AddAuthentication().AddCookie(o => { o.Cookie.IsEssential = true; o.Cookie.SameSite = SameSiteMode.None; });`;
  const unused =
    'static class Old { public static void AddOld(this IServiceCollection s) => s.AddSession(o => o.Cookie.IsEssential = true); }';
  expect(read({ 'Program.cs': program(services), 'Old.cs': unused })).toMatchObject({
    isEssential: false,
    sameSite: 'Lax',
  });
});

it.each([
  'builder.Services.AddSession(Company.Defaults.Apply);',
  'builder.Services.AddSession(o => Company.Defaults.Apply(o));',
  'builder.Services.AddSession(o => { if (Feature.On()) o.Cookie.IsEssential = true; });',
  'builder.Services.Configure<SessionOptions>(builder.Configuration.GetSection("S")).AddSession();',
])('does not guess at %s', (services) => {
  expect(read({ 'Program.cs': program(services) }).isEssential).toBeNull();
});

it.each([
  ['app.MapControllers(); app.UseSession();', 'sound'],
  ['app.UseRouting(); app.UseEndpoints(e => e.MapControllers()); app.UseSession();', 'late'],
  ['app.Use(async (c, next) => { c.Session.GetString("a"); await next(); }); app.UseSession();', 'late'],
  ['app.UseMiddleware<Visits>(); app.UseSession();', 'late'],
  ['app.UseSession(); app.UseMiddleware<Visits>();', 'sound'],
  ['app.Map("/health", b => b.Run(c => c.Response.WriteAsync("ok"))); app.UseSession();', 'sound'],
  ['if (app.Environment.IsDevelopment()) { app.UseSession(); }', 'missing'],
  ['app.UseCompanyDefaults();', null],
])('judges the pipeline %s', (pipeline, expected) => {
  const visits = 'class Visits { public Task Invoke(HttpContext c) { c.Session.SetString("a", "b"); } }';
  const files = { 'Program.cs': program('builder.Services.AddSession();', pipeline), 'Visits.cs': visits };
  expect(read(files).pipeline).toBe(expected);
});

describe('the audit', () => {
  const found = async (files) => {
    const { findings, notChecked } = await judge([siteFolder(files)]);
    return { rules: findings.map(({ rule, severity }) => `${rule} ${severity}`), notChecked };
  };
  const memory = 'builder.Services.AddDistributedMemoryCache().AddSession();';
  const upstream = (extra) => `upstream a { ${extra}\n server a:80;\n server b:80;\n}`;

  it('minds a memory cache on several nodes, unless browsers are pinned', async () => {
    const files = { 'src/Web/Program.cs': program(memory), 'deploy/nginx.conf': upstream('') };
    expect((await found(files)).rules).toEqual(['unshared-cache error', 'fleeting-keys warning']);
    expect((await found({ ...files, 'deploy/nginx.conf': upstream('ip_hash;') })).rules).toEqual([]);
  });

  it('minds consent only where the policy is in the pipeline', async () => {
    const services = `${memory} builder.Services.AddCookiePolicy(p => { p.CheckConsentNeeded = (c) => { return true; }; });`;
    expect((await found({ 'Program.cs': program(services) })).rules).toEqual([]);
    const files = { 'Program.cs': program(services, 'app.UseCookiePolicy(); app.UseSession();') };
    expect((await found(files)).rules).toEqual(['unessential-cookie error']);
    expect((await found({ ...files, 'Banner.cshtml': '@consent.CreateConsentCookie()' })).rules).toEqual([
      'unessential-cookie warning',
    ]);
  });

  it('lists what it did not understand as not checked', async () => {
    const { rules, notChecked } = await found({
      'Program.cs': program('builder.Services.AddSession(o => {'),
    });
    expect(rules).toEqual([]);
    expect(notChecked.find(({ rule }) => rule === 'misplaced-session').needs).toContain('Program.cs');
  });

  it('minds SameSite=None without Secure, in code and in web.config', async () => {
    const none =
      'builder.Services.AddSession(o => o.Cookie.SameSite = Microsoft.AspNetCore.Http.SameSiteMode.None);';
    expect((await found({ 'Program.cs': program(none) })).rules).toEqual(['restricted-cookie error']);
    const classic = await found({ 'web.config': webConfig('<sessionState cookieSameSite="None" />') });
    expect(classic.rules).toContain('restricted-cookie error');
  });

  it('gives each MVC controller the access of its [SessionState]', async () => {
    const controller = (name, body, attribute = '', base = 'Controller') =>
      `${attribute}\npublic class ${name}Controller : ${base} { public ActionResult Index() { ${body} } }`;
    const readOnly = '[SessionState(SessionStateBehavior.ReadOnly)]';
    const { access, places, findings } = await audit({
      'A.cs': controller('A', 'var a = (string)Session["a"];'),
      'B.cs': controller('B', 'TempData["a"] = 1;'),
      'C.cs': controller('C', '', readOnly),
      'D.cs': controller('D', 'Session["a"] = 1;', '', 'CController'),
      'E.cs': controller('E', '', '', 'ApiController'),
    });
    expect(access).toEqual({ 'A.cs': 'True', 'B.cs': 'True', 'C.cs': 'ReadOnly', 'D.cs': 'ReadOnly' });
    expect(places(7)).toEqual(['D.cs:2']);
    expect(findings.find(({ rule }) => rule === 'locking-controller').evidence).toMatchObject([
      { file: 'A.cs', correction: readOnly },
    ]);
  });
});
