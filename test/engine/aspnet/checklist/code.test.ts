import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readSite } from '../../../../src/engine/aspnet/site/read-site.ts';
import { audit, loading, page, webConfig } from '../../../support/aspnet-sites.ts';

const readOnly = 'EnableSessionState="ReadOnly"';

/** What A.aspx is found to do: `none`, `read`, `alter`, `write`, or `unknown` where code is missing. */
function conduct(text, others = {}) {
  const files = Object.entries({ 'web.config': webConfig(), 'A.aspx': text, ...others });
  const [{ uses, isWhole }] = readSite(files.map(([path, text]) => ({ path, text }))).files.get(
    'A.aspx',
  ).endpoints;
  return uses.write ? 'write' : uses.change ? 'alter' : !isWhole ? 'unknown' : uses.any ? 'read' : 'none';
}

it.each([
  ['// Session["a"] = 1;', 'none'],
  ['/* Session["a"] = 1;\n Session.Clear(); */', 'none'],
  ['var t = "Session[\\"a\\"] = 1; Session.Clear()";', 'none'],
  ['var t = @"x "" Session.Clear() \n Session.Clear()";', 'none'],
  ['var t = @"C:\\"; Session["a"] = t;', 'write'],
  ['var t = "http://x"; var q = \'"\'; Session["a"] = t;', 'write'],
  ['var t = $"{{Session.Clear()}} {Session["a"]} Session.Clear()";', 'read'],
  ['#region Session["a"] = it\'s\n#endregion', 'none'],
  ['#if false\nSession.Clear();\n#endif', 'none'],
  [
    'var session = Open(); session.Clear(); talk.Session.Clear(); var s2 = new Session(); var k = Scope.Session;',
    'none',
  ],
  ['if (Session["a"] == null || Session["b"] != null) return;', 'read'],
  ['var id = Session.SessionID;', 'read'],
  ['System.Web.HttpContext.Current\n  .Session [ "a" + ids[0] ]\n = 1;', 'write'],
  ['this.Session["a"] += "x";', 'write'],
  ['Context.Session?.Remove("a");', 'write'],
  ['Session.Contents.RemoveAll();', 'write'],
  ['var s2 = HttpContext.Current.Session; s2["a"] = 1;', 'write'],
  ['((Cart)Session["c"]).Lines.Add(line);', 'alter'],
  ['(Session["c"] as Cart).Total = 3;', 'alter'],
  ['var cart = (Cart)Session["c"]; cart.Lines[0].Count++;', 'alter'],
  ['var cart = Session["c"] as Cart; total.Text = cart.Total.ToString(); list.Add(cart);', 'read'],
  ['label.Text = ((DateTime)Session["t"]).AddDays(1).ToString(); Find(Session["a"]).Text = "";', 'read'],
  ['var cart = (Cart)Session["c"]; cart.Checkout();', 'alter'],
  ['var cart = (Cart)Session["c"]; var sum = cart.Sum(); Show(cart.Sum());', 'read'],
  ['var table = (DataTable)Session["t"]; var row = table.Rows[0]; row["a"] = 1;', 'alter'],
  ['foreach (DataRow row in ((DataTable)Session["t"]).Rows) row["a"] = 1;', 'alter'],
  ['var table = (DataTable)Session["t"]; foreach (DataRow row in table.Rows) Show(row["a"]);', 'read'],
  ['if (!Session.IsReadOnly) Session["a"] = 1;', 'alter'],
  ['Library.CheckLogin(this);', 'unknown'],
  ['ScriptManager.RegisterStartupScript(this, typeof(Page), "a", "b", true);', 'none'],
  ['Session.Timeout = 5;', 'alter'],
  ['Library.Prepare(Session);', 'unknown'],
  ['var name = SessionManager.UserName;', 'unknown'],
])('C#: %s is %s', (statements, expected) => {
  expect(conduct(loading(statements))).toBe(expected);
});

it.each([
  ['\' Session("a") = 1', 'none'],
  ['REM Session("a") = 1', 'none'],
  ['Dim t = "say ""Session.Clear()"" C:\\" \' Session.Clear()', 'none'],
  ['Dim t = "it\'s" : session("a") = t', 'write'],
  ['If Session("a") = "x" Then Return', 'read'],
  ['If b AndAlso\n Session("a") = 1 Then Return', 'read'],
  ['If b Or _\n Session("a") = 1 Then Return', 'read'],
  ['Dim same = Session("a") = 1', 'read'],
  ['If b Then Session("a") = 1', 'write'],
  ['Foo()\nHttpContext.Current.Session.Item("a") &= "x"', 'write'],
  ['Session.Abandon', 'write'],
  ['With Session\n .Add("a", 1)\nEnd With', 'write'],
  ['With HttpContext.Current\n .Session("a") = 1\nEnd With', 'write'],
  ['CType(Session("c"), Cart).Add(1)', 'alter'],
  ['Dim cart As Cart = DirectCast(Session("c"), Cart)\nCART.Total = 1', 'alter'],
  ['Dim cart As Cart = Session("c")\nIf cart.Total = 1 Then Return', 'read'],
  ['Dim list = CType(Session("c"), ArrayList)\nDim at = list.add(1)', 'alter'],
  ['Dim cart As Cart = Session("c")\nCall cart.Checkout()', 'alter'],
  ['With CType(Session("c"), Cart)\n .Total = 1\nEnd With', 'alter'],
  ['Dim t As DataTable = Session("t")\nFor Each r As DataRow In t.Rows\n r("a") = 1\nNext', 'alter'],
  ['Library.CheckLogin(Me.Page)', 'unknown'],
])('VB: %s is %s', (statements, expected) => {
  expect(conduct(loading(statements, '', 'VB'))).toBe(expected);
});

it.each([
  ['C#', '<p>Session["a"] = 1</p><script>Session["a"] = 1</script>', 'none'],
  ['C#', '<%-- <% Session["a"] = 1; %> --%>', 'none'],
  ['C#', '<!-- <% Session["a"] = 1; %> -->', 'write'],
  ['C#', '<% // note %><% Session["a"] = 1; %>', 'write'],
  ['C#', '<script>var a = "<%= Session["a"] %>";</script>', 'read'],
  ['C#', '<script src="<%= Session["a"] %>"></script>', 'read'],
  ['C#', '<asp:SessionParameter Name="a" SessionField="a" />', 'read'],
  ['C#', '<rsweb:ReportViewer runat="server" />', 'alter'],
  ['C#', '<SCRIPT RUNAT=Server>void F() { Session.Clear(); }</SCRIPT>', 'write'],
  ['VB', '<%= Session("a") = 1 %><%#: Session("b") %>', 'read'],
  ['VB', '<p>it\'s</p><% Session("a") = 1 %>', 'write'],
])('%s markup: %s is %s', (language, markup, expected) => {
  expect(conduct(`<%@ Page Language="${language}" %>${markup}`)).toBe(expected);
});

describe('code in other files', () => {
  const behind = (body, base = 'System.Web.UI.Page') =>
    `using System;\nnamespace Shop {\n[Serializable] public partial class A : ${base} {\nprotected void Page_Load(object s, EventArgs e) {\n${body}\n} } }`;
  const directive = (more = '') =>
    `<%@ Page Language="C#" CodeBehind="A.aspx.cs" Inherits="Shop.A" ${more} %>`;
  const withCode = (body, base, others) =>
    conduct(directive(), { 'A.aspx.cs': behind(body, base), ...others });
  const properties = `
    public string User { get { return (string)HttpContext.Current.Session["u"]; } set { HttpContext.Current.Session["u"] = value; } }
    public Cart Cart => (Cart)HttpContext.Current.Session["c"];
    public void SignOut() { Forget(); }
    void Forget() { HttpContext.Current.Session.Abandon(); }`;

  it.each([
    ['', 'none'],
    ['label.Text = @.User;', 'read'],
    ['@.User = "a";', 'write'],
    ['@.SignOut();', 'write'],
    ['@.Cart.Add(1);', 'alter'],
  ])('follows only the members that are called: %s', (body, expected) => {
    const helper = { 'App_Code/State.cs': `public class State { ${properties} }` };
    expect(withCode(body.replace('@', 'State'), 'Page', helper)).toBe(expected);
    expect(withCode(`var state = new State(); ${body.replace('@', 'state')}`, 'Page', helper)).toBe(expected);
    expect(
      withCode(body.replace('@.', ''), 'Base<int>', {
        'Base.cs': `namespace Shop; public abstract class Base<T> : Page where T : struct { ${properties} }`,
      }),
    ).toBe(expected);
    expect(withCode(body.replace('@', 'other'), 'Page', helper)).toBe('none');
  });

  it.each([
    [
      'Session.Put("a", 1);',
      'static class E { public static void Put(this HttpSessionState s, string k, object v) { s[k] = v; } }',
      'write',
    ],
    ['Session.Put("a", 1);', '', 'unknown'],
    [
      'E.Fill(Session);',
      'class E { public static void Fill(HttpSessionStateBase state) { Show(state["a"]); } }',
      'read',
    ],
    [
      'E.Now["a"] = 1;',
      'class E { public static HttpSessionState Now => HttpContext.Current.Session; }',
      'alter',
    ],
    [
      'E.Save();',
      'class E { static HttpSessionState Get() { return null; } public static void Save() { Get()["a"] = 1; } }',
      'write',
    ],
    [
      'new E()["a"] = 1;',
      'class E { public object this[string k] { set { HttpContext.Current.Session[k] = value; } } }',
      'unknown',
    ],
    [
      'new E().Flush();',
      'class Db { protected ISession Session { get; set; } } class E : Db { public void Flush() { Session.Clear(); } }',
      'none',
    ],
    ['E.Mark(this);', 'class E { public static void Mark(Page p) { p.Session[Keys.Mark] = 1; } }', 'write'],
    ['var e = new E();', 'class E { public E() { HttpContext.Current.Session["a"] = 1; } }', 'write'],
    ['E e = null;', 'class E { public E() { HttpContext.Current.Session["a"] = 1; } }', 'none'],
  ])('sees through wrappers: %s %s', (body, code, expected) => {
    expect(withCode(body, 'Page', { 'E.cs': code })).toBe(expected);
  });

  it('runs the overrides of a base class, also one named by web.config', () => {
    const base = {
      'Base.cs': 'class Base : Page { protected override void OnInit(EventArgs e) { Session["t"] = 1; } }',
    };
    expect(withCode('', 'Base', base)).toBe('write');
    expect(
      conduct(loading(''), { ...base, 'web.config': webConfig('<pages pageBaseType="Base, Shop" />') }),
    ).toBe('write');
  });

  it('follows VB code-behind, modules and properties', () => {
    const files = (body) => ({
      'a.aspx.vb': `Partial Class _Default\r\n  Inherits System.Web.UI.Page\r\n  Protected Sub Loaded(ByVal s As Object, _\r\n e As EventArgs) Handles Me.Load\r\n${body}\r\n  End Sub\r\nEnd Class`,
      'M.vb':
        'Public Module M\n Public Property Who() As String\n Get\n Return HttpContext.Current.Session("u")\n End Get\n Set(ByVal v As String)\n HttpContext.Current.Session("u") = v\n End Set\n End Property\nEnd Module',
    });
    const markup = '<%@ Page CodeFile="~/A.aspx.vb" Inherits="Root._Default" %>';
    expect(['', 'If who = "" Then Return', 'Who = ""'].map((body) => conduct(markup, files(body)))).toEqual([
      'none',
      'read',
      'write',
    ]);
  });

  it('follows a VB constructor', () => {
    const user = {
      'U.vb': 'Class User\n Sub New()\n id = HttpContext.Current.Session("u")\n End Sub\nEnd Class',
    };
    expect(conduct(loading('Dim u As New User()', '', 'VB'), user)).toBe('read');
  });

  it('runs the methods that an ObjectDataSource names, and no others', () => {
    const source = (type) =>
      `<%@ Page Language="C#" %><asp:ObjectDataSource TypeName="${type}" SelectMethod="All" />`;
    const lines = {
      'Lines.cs':
        'class Lines { object All() { return HttpContext.Current.Session["l"]; } void Drop() { HttpContext.Current.Session.Clear(); } }',
    };
    expect(['Lines', 'Gone', 'Shop.ItemsTableAdapter'].map((type) => conduct(source(type), lines))).toEqual([
      'read',
      'unknown',
      'none',
    ]);
  });

  it.each([
    ['Global.asax', page('void Application_AcquireRequestState() { Check(Session["u"]); }'), 'read'],
    ['Global.asax', page('void Session_Start() { Session["u"] = 1; }'), 'none'],
    [
      'Gate.cs',
      'class Gate : IHttpModule { public void Init(HttpApplication a) { a.PreRequestHandlerExecute += Mark; } void Mark() { HttpContext.Current.Session["t"] = 1; } }',
      'alter',
    ],
  ])('counts what %s does on every request, but blames no page for it', async (path, text, expected) => {
    expect(conduct(loading(''), { [path]: text })).toBe(expected);
    const { of } = await audit({ [path]: text, 'A.aspx': loading('', readOnly), 'B.aspx': loading('', off) });
    expect([of(6), of(7)]).toEqual([[], []]);
  });

  it('does not take an MVC view for a page', async () => {
    const { access } = await audit({
      'Views/Index.aspx': '<%@ Page Language="C#" Inherits="System.Web.Mvc.ViewPage<Cart>" %>',
      'A.aspx': loading(''),
    });
    expect(access).toEqual({ 'A.aspx': 'True' });
  });

  it('keeps apart copied pages that share a class name, and joins partial classes', () => {
    expect(withCode('', 'Page', { 'A2.aspx.cs': behind('Session.Clear();') })).toBe('none');
    expect(withCode('', 'Page', { 'A.More.cs': behind('Session.Clear();') })).toBe('write');
  });

  it('counts master pages, controls that are used, and includes', () => {
    const others = {
      'A.aspx.cs': behind(''),
      'Outer.master': '<%@ Master Language="C#" %><%= Session["u"] %>',
      'm/Inner.master': '<%@ Master Language="C#" MasterPageFile="../Outer.master" %>',
      'Box.ascx': '<%@ Control Language="C#" %><% Session["b"] = 1; %>',
      'top.inc': '<% Session["b"] = 1; %>',
    };
    const register = `${directive()}<%@ Register Src="~/Box.ascx" TagPrefix="uc" TagName="Box" %>`;
    const global = webConfig(
      '<pages><controls><add src="~/Box.ascx" tagPrefix="uc" tagName="Box" /></controls></pages>',
    );
    expect(conduct(directive('MasterPageFile="~/m/Inner.Master"'), others)).toBe('read');
    expect(conduct(register, others)).toBe('none');
    expect(conduct(`${register}<UC:box runat="server" />`, others)).toBe('write');
    expect(conduct(`${directive()}<uc:Box runat="server" />`, { ...others, 'web.config': global })).toBe(
      'write',
    );
    expect(conduct(loading('LoadControl("~/Box.ascx");'), others)).toBe('write');
    expect(conduct(`${directive()}<!-- #include file="top.inc" -->`, others)).toBe('write');
  });

  it('does not call a page idle when some of its code is missing', async () => {
    expect(withCode('', 'Company.BasePage')).toBe('unknown');
    expect(conduct(loading('', 'MasterPageFile="Gone.master"'))).toBe('unknown');
    const result = await audit({ 'A.aspx': directive() });
    expect([result.of(1), result.of(29)]).toEqual([[], []]);
    expect(result.notChecked.find(({ checklist }) => checklist === 1).needs).toContain('A.aspx');
  });

  it('does not miss a logout in a site that was deployed compiled', async () => {
    const result = await audit({
      'Global.asax': '<%@ Application Codebehind="Global.asax.cs" Inherits="Shop.App" Language="C#" %>',
    });
    expect([result.of(29), result.open.includes(29)]).toEqual([[], true]);
  });

  it('names the page, and the line of its code-behind', async () => {
    const { of } = await audit({ 'A.aspx': directive(readOnly), 'A.aspx.cs': behind('Session["a"] = 1;') });
    expect(of(7)[0].evidence).toMatchObject([
      { file: 'A.aspx', line: 1, summary: expect.stringContaining('A.aspx.cs:5') },
    ]);
  });

  it('finds the access of handlers, wherever their class is', async () => {
    const handler = (name, bases, body = '') =>
      `public class ${name} : ${bases} { public void ProcessRequest(HttpContext c) { ${body} } }`;
    const { access, places } = await audit({
      'web.config': webConfig(
        '',
        '<system.webServer><handlers><add name="m" path="chart.axd" type="Mapped, Shop" /></handlers></system.webServer>',
      ),
      'Plain.ashx': `<%@ WebHandler Language="C#" Class="Plain" %>\n${handler('Plain', 'IHttpHandler /* , IRequiresSessionState */', 'c.Session["a"] = 1;')}`,
      'Both.ashx': '<%@ WebHandler Language="C#" CodeBehind="Both.ashx.cs" Class="Both" %>',
      'Both.ashx.cs': handler('Both', 'Base, System.Web.SessionState.IReadOnlySessionState'),
      'Base.cs': 'public abstract class Base : IHttpHandler, IRequiresSessionState { }',
      'Mapped.cs': handler('Mapped', 'Base'),
      'Vb.ashx':
        '<%@ WebHandler Language="VB" Class="Vb" %>\nPublic Class Vb : Implements IHttpHandler, IRequiresSessionState\nSub ProcessRequest(c As HttpContext) Implements IHttpHandler.ProcessRequest\nc.Session("a") = 1\nEnd Sub\nEnd Class',
      'Gone.ashx': '<%@ WebHandler Class="Gone" %>',
      'index.html': '\n<img src="chart.axd">',
    });
    expect(access).toEqual({
      'Plain.ashx': 'False',
      'Both.ashx': 'ReadOnly',
      'Mapped.cs': 'True',
      'Vb.ashx': 'True',
      'Gone.ashx': null,
    });
    expect([places(5), places(6), places(11)]).toEqual([['Mapped.cs:1'], ['Plain.ashx:2'], ['index.html:2']]);
  });
});

const off = 'EnableSessionState="False"';
const vb = (statements) => loading(statements, '', 'VB');
const show = 'void Page_Load() { Show(Session["n"]); }';
const embedding = (markup) => `<%@ Page Language="C#" ${off} %>${markup}`;

it.each([
  [1, loading(''), loading('', readOnly)],
  [2, loading('Show(Session["a"]);'), loading('((Cart)Session["a"]).Clear();')],
  [
    3,
    page(`${show} void Add_Click() { Save(); } void Save() { Session["n"] = 1; }`),
    page(`${show} void Page_Init() { Save(); } void Save() { Session["n"] = 1; }`),
  ],
  [
    3,
    loading('Show(Session["n"]); if (IsPostBack) { Session["n"] = 1; }'),
    loading('Show(Session["n"]); if (!IsPostBack) { Session["n"] = 1; }'),
  ],
  [
    3,
    vb('If Not IsPostBack Then\nShow(Session("n"))\nElse\nSession("n") = 1\nEnd If'),
    vb('If IsPostBack Then\nShow(Session("n"))\nEnd If\nSession("n") = 1'),
  ],
  [
    6,
    loading('if (Session != null) Show(Session["a"]);', off),
    loading('if (Context.Session != null) Show(Context.Session["a"]);', off),
  ],
  [
    6,
    page('bool Has { get { return true; } } void Page_Load() { if (Has) Show(Session["a"]); }', off),
    page(
      'bool Has { get { return Context.Session != null; } } void Page_Load() { if (Has) Show(Session["a"]); }',
      off,
    ),
  ],
  [7, loading('Session.RemoveAt(0);', readOnly), loading('Show(Session["a"] == b);', readOnly)],
  [
    11,
    embedding('<IFRAME title="a > b" SRC=\'./sub/../b.ASPX?x=1\'>'),
    embedding(
      '<a href="B.aspx"></a><!-- <iframe src="B.aspx"> --><img src="//cdn/B.aspx"><img data-src="B.aspx">',
    ),
  ],
  [
    11,
    embedding('<script src="<%= ResolveUrl("~/B.aspx") %>"></script>'),
    embedding('<script src="A.aspx"></script>'),
  ],
  [
    11,
    embedding('<link href="/B.aspx" rel="Stylesheet">'),
    embedding('<link href="/B.aspx" rel="canonical">'),
  ],
  [
    11,
    embedding('<asp:Image runat="server" ImageUrl="~/B.aspx" />'),
    embedding('<%-- <asp:Image runat="server" ImageUrl="~/B.aspx" /> --%>'),
  ],
  [
    15,
    loading('foreach (string k in HttpContext.Current.Session) Show(k);'),
    loading('foreach (var line in (Cart)Session["c"]) Show(Session.Count);'),
  ],
  [15, vb('For Each k As String In Session.Contents\nNext'), vb('For Each line In Session("c")\nNext')],
  [
    15,
    loading('for (int i = 0; i < Session.Count; i++) Show(Session[i]);'),
    loading('if (0 < Session.Count) Show(Session["a"]);'),
  ],
  [
    16,
    loading('var cart = (Cart)Session["c"];'),
    loading('var n = (int?)Session["n"]; var t = Session["t"] as string;'),
  ],
  [
    16,
    loading('var n = (int)Session["n"]; Session["n"] = n;'),
    loading('var n = (int)Session["n"]; n++; Session["n"] = n;'),
  ],
  [
    16,
    loading('Session["n"] = Session["n"];'),
    loading('Session["n"] = (int)Session["n"] + 1; Session["m"] = Session["n"];'),
  ],
  [16, vb('Dim c = CType(Session("c"), Cart)'), vb('Dim n = CType(Session("n"), Integer)')],
  [
    17,
    vb('Dim mail = Server.CreateObject("M")\nSession("m") = mail'),
    vb('Dim mail = Server.CreateObject("M")\nSession("m") = mail.Id'),
  ],
  [17, loading('', 'aspcompat=True'), loading('', 'AspCompat="false"')],
  [29, loading('// Session.Abandon();'), loading('HttpContext.Current.Session.Abandon();')],
])('rule %i fires on the first page and not on the second (%#)', async (number, bad, good) => {
  const others = { 'B.aspx': loading('Session["b"] = 1;') };
  expect((await audit({ ...others, 'A.aspx': bad })).of(number)).toHaveLength(1);
  const clean = await audit({ ...others, 'A.aspx': good });
  expect([clean.of(number), clean.open.includes(number)]).toEqual([[], false]);
});

it('denies every page the session when the mode is Off', async () => {
  const { findings } = await audit({
    'web.config': webConfig('<sessionState mode="Off" />'),
    'A.aspx': loading('Show(Session["a"]);'),
    'B.aspx': loading(''),
  });
  expect(findings).toMatchObject([
    { checklist: 6, evidence: [{ file: 'A.aspx', correction: '<sessionState mode="InProc" />' }] },
  ]);
});

it('reads any jumble of markup and code without failing', async () => {
  const pieces =
    `<% %> <%= <%-- --%> <%@ Page <script runat=server> </script> " ' @" $" { } ( ) [ ] /* // ; = . : class A Class Sub End Set Inherits Session With <img src=`.split(
      ' ',
    );
  const text = fc
    .array(fc.constantFrom(...pieces, ' ', '\n'), { maxLength: 60, size: 'max' })
    .map((parts) => parts.join(' '));
  await fc.assert(
    fc.property(text, (text) => {
      const site = readSite(
        ['A.aspx', 'A.aspx.cs', 'B.ashx', 'C.vb', 'web.config'].map((path) => ({ path, text })),
      );
      expect(site.files.get('A.aspx').endpoints).toHaveLength(1);
    }),
    { seed: 9, numRuns: 500 },
  );
});
