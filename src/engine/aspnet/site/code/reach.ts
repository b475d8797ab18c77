import type { Endpoint, UseKind } from '../facts.ts';
import { simpleName } from './classes.ts';
import { calleeOf, isAltered, isAssigned, isSelf, leadOf } from './expressions.ts';
import type { Member, Type } from './outline.ts';
import { postbackRanges } from './postback.ts';
import { wordsIn, type Program } from './program.ts';
import { holds, identifier, type Range, type Source } from './source.ts';
import { isSessionMember, type Use } from './uses.ts';

/** A mention of a member that can lead to the session. */
interface Reference {
  at: number;
  name: string;
  targets: Member[];
  assigns: boolean;
  alters: boolean;
  /** Whether all that it does with the session is to test whether there is one. */
  probes: boolean;
}

interface Body {
  references: Reference[];
  postback: Range[];
  /** Whether it calls code outside the site's files that may well use the session. */
  leaves: boolean;
}

/** How a member comes to run. */
interface Visit {
  member: Member;
  accessor: 'get' | 'set' | 'both';
  isOwn: boolean;
  isPostback: boolean;
  isGuarded: boolean;
  isAltered: boolean;
}

const imports = /\b(?:using\s+static|Imports)\s+([\p{L}\p{N}_.]+)/gu;
const sessionHelper =
  /^(?!HttpSessionState|SessionState|SessionIDManager)(?=[A-Z])(?:\w+Session\w*|Session\w+)$/;
/** What the framework lets a page hand itself to. */
const takesPage =
  /^(?:Register\w+|Get(?:Current|Type|\w+EventReference|\w+ClientHyperlink)|Invoke|typeof|nameof)$/i;
const markupPath = /\.(?:as[pch]x|master)\b/i;

const isPage = ({ source, bases }: Type) =>
  markupPath.test(source.path) || bases.some((base) => /(?:Page|UserControl)$/i.test(base));

/** Follows a page's or handler's code through the site's other classes, by names alone. */
export class Reach {
  readonly #program: Program;
  readonly #bodies = new Map<Member, Body>();
  readonly #words = new Map<Source, Set<string>>();

  constructor(program: Program) {
    this.#program = program;
  }

  #wordsOf(source: Source): Set<string> {
    const words = this.#words.get(source) ?? wordsIn(source.code);
    this.#words.set(source, words);
    return words;
  }

  /** Without types to go by, `x.Name` may be a member of any class that the caller's class mentions. */
  #targets(from: Member, word: string, qualifier: string): Member[] {
    const program = this.#program;
    const { source } = from.owner;
    const lower = word.toLowerCase();
    const named = program.leading.get(lower) ?? [];
    const family = program.lineage(from.owner).types;
    const among = (types: Type[]) =>
      types.flatMap(({ members }) =>
        members.filter((member) => program.leads(member) && member.name.toLowerCase() === lower),
      );
    const lineageOf = (name: string) =>
      program.find(name, source.path).flatMap((type) => program.lineage(type).types);
    const isMentioned = (name: string) =>
      family.some((type) => this.#wordsOf(type.source).has(simpleName(name)));
    if (isSelf(qualifier)) {
      const own = among([...new Set([...family, ...lineageOf(from.owner.name)])]);
      if (own.length > 0) return own;
      const imported = Array.from(source.code.slice(0, 4000).matchAll(imports), ([, name = '']) =>
        simpleName(name),
      );
      const isOpen = ({ owner, name }: Member) =>
        owner.isModule || name === owner.name || imported.includes(owner.name.toLowerCase());
      return named.filter(isOpen);
    }
    if (/(?:^|\.)Session\.$/i.test(qualifier)) {
      const extendsSession = ({ owner, start }: Member) =>
        /^[^{]*?\([^,)]*HttpSessionState/i.test(owner.source.after(start));
      return isSessionMember(word) ? [] : named.filter(extendsSession);
    }
    const classes = lineageOf(simpleName(qualifier.slice(0, -1)));
    if (classes.length > 0) return among(classes);
    if (/^(?:Response|Request|Server|ViewState|Cache|Application)\./i.test(qualifier)) return [];
    const isOfMaster = /(?:^|\.)Master\.$/i.test(qualifier);
    return named.filter(({ owner }) =>
      isOfMaster
        ? /\.master\b/i.test(owner.source.path)
        : !family.includes(owner) &&
          [owner.name, ...owner.bases].some((name) => program.hasType(name) && isMentioned(name)),
    );
  }

  #bodyOf(member: Member): Body {
    const known = this.#bodies.get(member);
    if (known) return known;
    const program = this.#program;
    const { source } = member.owner;
    const body: Body = { references: [], postback: postbackRanges(source, member), leaves: false };
    const isForeign = (name: string | undefined) =>
      name !== undefined && !program.memberNames.has(name.toLowerCase()) && !program.hasType(name);
    let isDeclared = false;
    for (const { 0: name, index } of source.code
      .slice(member.start, member.end)
      .matchAll(new RegExp(identifier, 'gu'))) {
      const [at, end] = [member.start + index, member.start + index + name.length];
      body.leaves ||= program.indexed.has(name.toLowerCase()) && name !== member.owner.name;
      if (name === member.name && !isDeclared) isDeclared = true;
      else if (program.leading.has(name.toLowerCase())) {
        const { qualifier, lead } = leadOf(source, at);
        const targets = this.#targets(member, name, qualifier).filter(
          (target) =>
            target !== member &&
            (source.language === 'vb' || target.name === name) &&
            (target.name !== target.owner.name || /\bNew\s$/i.test(lead)),
        );
        if (targets.length === 0) continue;
        body.references.push({
          at,
          name,
          targets,
          assigns: isAssigned(source, lead, end),
          alters: isAltered(source, lead, end, member),
          probes: targets.some((target) => program.uses.get(target)?.every(({ kind }) => kind === 'probe')),
        });
      } else if (sessionHelper.test(name) && source.code[end] === '.' && source.code[at - 1] !== '.')
        body.leaves ||= isForeign(name);
      else if (source.code.endsWith('Session.', at) && /[(<]/.test(source.code.charAt(end)))
        body.leaves ||= !isSessionMember(name) && isForeign(name) && markupPath.test(source.path);
      else if (/^context$/i.test(name) && /^\s*[,)]/.test(source.after(end)))
        body.leaves ||= isForeign(calleeOf(leadOf(source, at).lead));
      else if (
        /^(?:this|Me|Page)$/.test(name) &&
        /^\s*[,)]/.test(source.after(end)) &&
        isPage(member.owner)
      ) {
        const callee = calleeOf(leadOf(source, at).lead);
        body.leaves ||= isForeign(callee) && !takesPage.test(callee ?? '');
      }
    }
    body.leaves ||= (program.uses.get(member) ?? []).some(({ callee }) => isForeign(callee));
    this.#bodies.set(member, body);
    return body;
  }

  /** `own` are the endpoint's classes and `parts` those of its master pages and controls. */
  from(own: Type[], parts: Type[]): Pick<Endpoint, 'uses' | 'isWhole'> {
    const result: Pick<Endpoint, 'uses' | 'isWhole'> = { uses: {}, isWhole: true };
    const visits = new Map<Member, Set<string>>();
    const queue: Visit[] = [];
    const visit = (next: Visit) => {
      const seen = visits.get(next.member) ?? new Set();
      const manner = [next.accessor, next.isOwn, next.isPostback, next.isGuarded, next.isAltered].join();
      if (!seen.has(manner)) queue.push(next);
      visits.set(next.member, seen.add(manner));
    };

    for (const [types, isOwn] of [
      [own, true],
      [parts, false],
    ] as const) {
      const members = types.flatMap((type) => type.members);
      // A member that its own class calls runs as that call does, perhaps on postback only.
      const called = new Set(
        members.flatMap((member) => this.#bodyOf(member).references.flatMap(({ targets }) => targets)),
      );
      const lineages = types.map((type) => this.#program.lineage(type));
      result.isWhole &&= lineages.every(({ isWhole }) => isWhole);
      const inherited = lineages.flatMap((lineage) => lineage.types.flatMap((type) => type.members));
      const roots = [
        ...members.filter((member) => !called.has(member)),
        ...inherited.filter(({ isCalledBack }) => isCalledBack),
      ];
      for (const member of roots) {
        const accessor = isOwn ? 'both' : 'get';
        visit({
          member,
          accessor,
          isOwn: isOwn && types.includes(member.owner),
          isPostback: false,
          isGuarded: false,
          isAltered: false,
        });
      }
    }

    for (const current of queue) {
      const { member, accessor } = current;
      const body = this.#bodyOf(member);
      const uses = this.#program.uses.get(member) ?? [];
      const runs = ({ at }: { at: number }) =>
        !member.setter || accessor === 'both' || holds(member.setter, at) === (accessor === 'set');
      const probe = Math.min(
        uses.find(({ kind }) => kind === 'probe')?.at ?? Infinity,
        body.references.find(({ probes }) => probes)?.at ?? Infinity,
      );
      const manner = (at: number) => ({
        isPostback:
          current.isPostback || member.isPostback || body.postback.some((range) => holds(range, at)),
        isGuarded: current.isGuarded || probe < at,
      });
      result.isWhole &&= !body.leaves;
      for (const use of uses.filter(runs)) {
        for (const kind of kindsOf(use, { ...current, ...manner(use.at) }))
          result.uses[kind] ??= member.owner.source.placeAt(use.at);
      }
      for (const { at, targets, assigns, alters } of body.references.filter(runs)) {
        for (const target of targets)
          visit({
            member: target,
            accessor: assigns ? 'set' : 'get',
            isOwn: current.isOwn,
            isAltered: alters,
            ...manner(at),
          });
      }
    }
    return result;
  }
}

function kindsOf(use: Use, { isOwn, isPostback, isGuarded, isAltered }: Visit): UseKind[] {
  const [reads, writes] = [use.kind === 'read', use.kind === 'write'];
  const changes =
    writes || use.alters === true || (use.kind !== 'probe' && isAltered && use.cast !== 'primitive');
  const kinds: Record<UseKind, boolean> = {
    any: true,
    unguarded: use.kind !== 'probe' && !isGuarded && !use.isGuarded,
    write: writes,
    ownWrite: writes && isOwn && !use.abandons,
    change: changes,
    displayRead: reads && !isPostback,
    displayChange: changes && !isPostback,
    objectRead: use.cast === 'object',
    rewrite: use.isRewrite === true,
  };
  return (Object.keys(kinds) as UseKind[]).filter((kind) => kinds[kind]);
}
