import type { Type } from './code/outline.ts';
import type { Program } from './code/program.ts';
import type { Access } from './facts.ts';
import type { Place } from './stated.ts';

const behaviours: Partial<Record<string, Access>> = { readonly: 'ReadOnly', disabled: 'False' };

/** Its attributes stand between the declaration before it and its own name. */
function statedOn({ source, at }: Type): Access | undefined {
  const lead =
    source.code.slice(Math.max(at - 1000, 0), at) + (source.after(at).split(/\bclass\b/i)[0] ?? '');
  const own = lead.split(/[{};]|\bEnd Class\b/i).at(-1) ?? '';
  const name = /\bSessionState(?:Attribute)?\s*\([\w.\s]*?(\w+)\s*\)/i.exec(own)?.[1];
  return name === undefined ? undefined : (behaviours[name.toLowerCase()] ?? 'True');
}

interface Controller {
  classes: Type[];
  place: Place;
  access: Access | null;
  usesTempData: boolean;
}

/** An MVC controller takes the lock unless it, or a class that it inherits, has `[SessionState]`. `<pages>` has no say. */
export function controllersOf(program: Program): Controller[] {
  // A factory of the site's own may choose the behaviour for each action.
  const isChosenByCode = program.types.some(({ members }) =>
    members.some(({ name }) => name === 'GetControllerSessionBehavior'),
  );
  const taken = new Set<Type>();
  return program.types.flatMap((type) => {
    if (!type.isConcrete || !type.name.endsWith('Controller') || taken.has(type)) return [];
    const classes = program.find(type.name, type.source.path);
    const family = classes.flatMap((part) => program.lineage(part).types);
    if (!family.some(({ bases }) => bases.some((base) => /(?:^|\.)(?:Async)?Controller$/.test(base))))
      return [];
    for (const part of classes) taken.add(part);
    const [stated = 'True'] = [...classes, ...family].flatMap((each) => statedOn(each) ?? []);
    const usesTempData = family.some(({ source }) => /\bTempData\b/.test(source.code));
    return {
      classes,
      usesTempData,
      place: type.source.placeAt(type.at),
      access: isChosenByCode ? null : stated,
    };
  });
}
