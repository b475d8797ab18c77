import { Argument, InvalidArgumentError, Option, type Command } from 'commander';
import type { Text } from '../../../resources/texts/text.ts';
import { say } from './language.ts';

export const option = (flags: string, en: string, ja: string): Option => new Option(flags, say({ en, ja }));

export const argument = (name: string, en: string, ja: string): Argument =>
  new Argument(name, say({ en, ja }));

/** `run` gets the arguments in their order, and then the options, the common ones among them. */
export const defineCommand =
  (name: string, description: Text, parts: (Argument | Option)[], run: (...args: never[]) => Promise<void>) =>
  (program: Command): void => {
    const command = program.command(name, { isDefault: name === 'window' }).description(say(description));
    for (const part of parts) {
      if (part instanceof Option) command.addOption(part);
      else command.addArgument(part);
    }
    command.action(() =>
      run(...([...(command.processedArgs as unknown[]), command.optsWithGlobals()] as never[])),
    );
  };

/** Commander names the option and the value, in words that `usageProblem` replaces. */
export const invalidValue = (): Error => new InvalidArgumentError('');

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const wholeNumber =
  (least = 0, most = Infinity) =>
  (text: string): number => {
    const digits = text.normalize('NFKC').replaceAll(',', '').trim();
    if (!/^\d+$/.test(digits) || Number(digits) < least || Number(digits) > most) throw invalidValue();
    return Number(digits);
  };

export const idOrName = (text: string): number | string => (/^\d{1,15}$/.test(text) ? Number(text) : text);
