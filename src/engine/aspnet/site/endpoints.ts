import { simpleName } from './code/classes.ts';
import type { Type } from './code/outline.ts';
import { Program } from './code/program.ts';
import { Reach } from './code/reach.ts';
import { accessNamed, modeNamed } from './config/configs.ts';
import type { Configuration } from './config/scopes.ts';
import { childrenOf, valueOf } from './config/xml.ts';
import { controllersOf } from './controllers.ts';
import type { Access, Endpoint } from './facts.ts';
import { aroundEveryRequest, dataSourceCode, usesOfControl } from './on-behalf.ts';
import { folderOf, lookUp, pathKey } from './paths.ts';
import { codeFileOf, type Unit } from './units.ts';

const handlerBases = ['ihttphandler', 'ihttpasynchandler', 'httptaskasynchandler'];
/** All that precompiling leaves of a page. */
const precompiled = /^\s*(?:This is a marker file|これはプリコンパイル|このファイルは、?プリコンパイル)/;
const loadedByCode = /\b(?:LoadControl\s*\(|MasterPageFile\s*=|Server\.(?:Transfer|Execute)\s*\()\s*@?("?)/gi;
const withoutAssembly = (type: string | undefined) => type?.split(',')[0]?.trim() ?? '';

/** Works out the access of a site's pages and handlers, and what their code does with the session. */
export class Endpoints {
  readonly program: Program;
  readonly #units: Map<string, Unit>;
  readonly #configuration: Configuration;
  readonly #reach: Reach;
  /** It is written to cope with any access, so it can show only that a session is needed. */
  readonly #everyRequest: Endpoint['uses'];
  /** Markup whose class is in none of the files. */
  readonly lackingCode = new Set<Unit>();

  /** `units` is by key. */
  constructor(units: Map<string, Unit>, configuration: Configuration) {
    this.#units = units;
    this.#configuration = configuration;
    this.program = new Program([...units.values()].flatMap(({ types }) => types));
    this.#reach = new Reach(this.program);
    for (const [key, unit] of units) {
      if (!unit.generated) continue;
      const fallback = key.endsWith('.aspx')
        ? 'pageBaseType'
        : key.endsWith('.ascx')
          ? 'userControlBaseType'
          : '';
      const base =
        unit.directive?.attributes.get('inherits') ??
        (fallback && configuration.at(key, 'pages').get(fallback).value);
      if (base) unit.generated.bases.push(withoutAssembly(base).replace(/[<(`].*/s, ''));
    }
    for (const unit of units.values()) if (unit.markup) this.#classesOf(unit);
    const { any, change } = this.#reach.from([], aroundEveryRequest(this.program)).uses;
    this.#everyRequest = { ...(any && { any }), ...(change && { change, displayChange: change }) };
  }

  /** The markup's own class, and the code-behind class that it inherits. */
  #classesOf(unit: Unit): Type[] {
    const { source, directive, generated, types } = unit;
    const codeFile = codeFileOf(directive);
    const behind = lookUp(
      this.#units,
      codeFile ?? `${source.path.slice(source.path.lastIndexOf('/') + 1)}.${source.language}`,
      source.path,
    );
    const name = withoutAssembly(directive?.attributes.get(generated ? 'inherits' : 'class'));
    const named = this.program.find(name, (behind ?? unit).source.path);
    const inFile = named.some((type) => [source, behind?.source].includes(type.source));
    // A class that many pages inherit directly is a base class, of which each runs only a part.
    const own = inFile || !generated ? named : codeFile ? (behind?.types ?? []) : [];
    if (own.length === 0 && named.length === 0 && (codeFile !== undefined || !generated))
      this.lackingCode.add(unit);
    if (generated && own[0]) generated.ancestors = own;
    return generated ? [...new Set([...types, ...own])] : own;
  }

  /** The files that run as part of this one. Undefined stands for one that is missing or is chosen at run time. */
  #partsOf(unit: Unit, classes: Type[]): (Unit | undefined)[] {
    const { source, markup, directive } = unit;
    const find = (reference: string, from = source.path) => lookUp(this.#units, reference, from);
    const pages = this.#configuration.at(pathKey('', source.path), 'pages');
    const tags = new Set(markup?.tags.map(({ name }) => name));
    const registered = [
      ...(markup?.directives ?? []).map(({ attributes }) => ({
        from: source.path,
        get: (name: string) => attributes.get(name),
      })),
      ...childrenOf(childrenOf(pages.elements, 'controls'), 'add').map((add) => ({
        from: add.file,
        get: (name: string) => valueOf(add, name),
      })),
    ];
    const controls = registered
      .filter(({ get }) => tags.has(`${get('tagprefix') ?? ''}:${get('tagname') ?? ''}`.toLowerCase()))
      .map(({ from, get }) => find(get('src') ?? '', from));
    const master =
      directive?.attributes.get('masterpagefile') ??
      (tags.has('asp:content') && /\.aspx$/i.test(source.path) ? pages.get('masterPageFile').value : '');
    const sources = new Set(
      classes.flatMap((type) => this.program.lineage(type).types).map((type) => type.source),
    );
    const loaded = [...sources].flatMap(({ code, text }) =>
      Array.from(code.matchAll(loadedByCode), ({ 0: call, 1: quote, index }) => {
        const reference =
          /^[^"?]*/.exec(text.slice(index + call.length, index + call.length + 500))?.[0] ?? '';
        return quote ? find(reference) : undefined;
      }),
    );
    const included = (markup?.includes ?? []).filter((path) => !/\.(?:js|css|txt)$/i.test(path));
    return [...controls, ...loaded, ...[...(master ? [master] : []), ...included].map((path) => find(path))];
  }

  #page(key: string, page: Unit): Endpoint {
    const { source, directive } = page;
    const own = this.#classesOf(page);
    const parts: Type[] = [];
    const units = new Set([page]);
    let isWhole = !precompiled.test(source.text);
    let ofControls: Endpoint['uses'] = {};
    for (const unit of units) {
      const classes = unit === page ? own : unit.markup ? this.#classesOf(unit) : unit.types;
      if (unit !== page) parts.push(...classes);
      for (const part of this.#partsOf(unit, classes)) {
        if (part) units.add(part);
        else isWhole = false;
      }
      isWhole &&= !this.lackingCode.has(unit);
      for (const tag of unit.markup?.tags ?? []) {
        const [prefix, control] = tag.name.split(':');
        ofControls = { ...usesOfControl(tag, unit.source.placeAt(tag.at)), ...ofControls };
        if (tag.name === 'asp:objectdatasource') {
          const code = dataSourceCode(tag, this.program, unit.source.path);
          if (code) parts.push(...code);
          else isWhole = false;
        } else if (control && prefix !== 'asp')
          parts.push(
            ...this.program
              .find(control, source.path)
              .filter((type) => !/\.as[cp]x\./i.test(type.source.path)),
          );
      }
    }
    const reached = this.#reach.from(own, [...new Set(parts)]);
    const pages = this.#configuration.at(key, 'pages');
    const isUnknown = precompiled.test(source.text) || pages.isUnread;
    const access =
      accessNamed(directive?.attributes.get('enablesessionstate')) ??
      (isUnknown ? null : (accessNamed(pages.get('enableSessionState').value) ?? 'True'));
    return {
      ...source.placeAt(directive?.at ?? 0),
      kind: 'page',
      ...this.#inForce(key, access, { ...ofControls, ...reached.uses }),
      isWhole: isWhole && reached.isWhole,
    };
  }

  #inForce(
    key: string,
    stated: Access | null,
    own: Endpoint['uses'],
  ): Pick<Endpoint, 'access' | 'isOff' | 'uses'> {
    const isOff = modeNamed(this.#configuration.at(key, 'sessionState').get('mode').value) === 'Off';
    const access = isOff ? 'False' : stated;
    return { access, isOff, uses: access === 'True' ? { ...this.#everyRequest, ...own } : own };
  }

  #basesOf(classes: Type[]): string[] {
    return classes.flatMap((type) =>
      this.program.lineage(type).types.flatMap(({ bases }) => bases.map(simpleName)),
    );
  }

  #handler(unit: Unit, classes: Type[]): Endpoint {
    const { source, directive } = unit;
    const bases = this.#basesOf(classes);
    const isKnown = classes.length > 0 && classes.every((type) => this.program.lineage(type).isWhole);
    // IReadOnlySessionState extends IRequiresSessionState, so it wins.
    const marked = bases.includes('ireadonlysessionstate')
      ? 'ReadOnly'
      : bases.includes('irequiressessionstate')
        ? 'True'
        : undefined;
    const reached = this.#reach.from(classes, []);
    return {
      ...source.placeAt(classes.find((type) => type.source === source)?.at ?? directive?.at ?? 0),
      kind: 'handler',
      ...this.#inForce(pathKey('', source.path), marked ?? (isKnown ? 'False' : null), reached.uses),
      isWhole: isKnown && reached.isWhole,
    };
  }

  /** Each with the keys of the addresses at which it answers. */
  all(): { endpoint: Endpoint; keys: string[] }[] {
    const found: { endpoint: Endpoint; keys: string[] }[] = [];
    const taken = new Set<Type>();
    for (const [key, unit] of this.#units) {
      // An MVC view runs under its controller's access, whatever its own directive says.
      if (key.endsWith('.aspx') && !this.#basesOf(unit.types).includes('viewpage'))
        found.push({ endpoint: this.#page(key, unit), keys: [key] });
      if (!key.endsWith('.ashx')) continue;
      const classes = this.#classesOf(unit);
      for (const type of classes) taken.add(type);
      found.push({ endpoint: this.#handler(unit, classes), keys: [key] });
    }
    const mappings = this.#configuration.scopes.flatMap((scope) =>
      (['handlers', 'httpHandlers'] as const).flatMap((name) =>
        this.#configuration.layersIn(scope, name).flatMap((layer) => layer?.children ?? []),
      ),
    );
    const inherited = new Set(this.program.types.flatMap(({ bases }) => bases.map(simpleName)));
    for (const type of this.program.types) {
      const unit = this.#units.get(pathKey('', type.source.path));
      if (
        !unit ||
        unit.markup ||
        taken.has(type) ||
        !type.isConcrete ||
        !this.#basesOf([type]).some((base) => handlerBases.includes(base))
      )
        continue;
      const keys = mappings
        .filter((add) => simpleName(withoutAssembly(valueOf(add, 'type'))) === type.name.toLowerCase())
        .map((add) => pathKey(folderOf(add.file), valueOf(add, 'path') ?? ''));
      if (keys.length === 0 && inherited.has(type.name.toLowerCase())) continue;
      const classes = this.program.find(type.name, type.source.path);
      for (const part of classes) taken.add(part);
      found.push({ endpoint: this.#handler(unit, classes), keys });
    }
    for (const { classes, place, access, usesTempData } of controllersOf(this.program)) {
      const { uses, isWhole } = this.#reach.from(classes, []);
      // TempData is kept in the session, and reading it removes it.
      const inForce = this.#inForce('', access, usesTempData ? { any: place, change: place, ...uses } : uses);
      found.push({ endpoint: { ...place, kind: 'controller', ...inForce, isWhole }, keys: [] });
    }
    return found;
  }
}
