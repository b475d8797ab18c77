import type { Command, CommanderError } from 'commander';
import { language, say } from './language.ts';
import type { WordedProblem } from './refusal.ts';

const japaneseTitles: Record<string, string> = {
  'Usage:': '使い方:',
  'Arguments:': '引数:',
  'Options:': 'オプション:',
  'Global Options:': '共通オプション:',
  'Commands:': 'コマンド:',
};

/** Commander words its help and errors in English only. Commands added later inherit these settings. */
export function localiseUsage(program: Command): void {
  const showHelp = say({ en: 'show help', ja: 'ヘルプを表示します' });
  program
    .helpOption('-h, --help', showHelp)
    .helpCommand('help [command]', showHelp)
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => (language === 'ja' ? (japaneseTitles[title] ?? title) : title),
      optionDescription: ({ description }) => description,
    })
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
}

const likelyIn = (message: string) => /\(Did you mean (?:one of )?(.*)\?\)$/.exec(message)?.[1];

function causeOf({ code, message }: CommanderError): string {
  const [subject = '', value = ''] = [...message.matchAll(/'(.*?)'(?=\s|$)/gs)].map((match) => match[1]);
  switch (code) {
    case 'commander.unknownOption': {
      // Its value may be a password.
      const option = subject.replace(/^(--[^=]*|-.).*/s, '$1');
      if (option === likelyIn(message))
        return say({
          en: `The option ${option} takes no value.`,
          ja: `オプション ${option} に値は指定できません。`,
        });
      return say({
        en: `This command has no option ${option}.`,
        ja: `このコマンドにオプション ${option} はありません。`,
      });
    }
    case 'commander.missingArgument':
      return say({
        en: `The argument <${subject}> is missing.`,
        ja: `引数 <${subject}> が指定されていません。`,
      });
    case 'commander.optionMissingArgument':
      return say({
        en: `The option ${subject} needs a value.`,
        ja: `オプション ${subject} に値がありません。`,
      });
    case 'commander.missingMandatoryOptionValue':
      return say({ en: `The option ${subject} is required.`, ja: `オプション ${subject} は必須です。` });
    case 'commander.invalidArgument':
      return say({
        en: `"${value}" does not fit ${subject}.`,
        ja: `「${value}」は ${subject} に指定できません。`,
      });
    case 'commander.conflictingOption':
      return say({
        en: `${subject} and ${value} cannot be used together.`,
        ja: `${subject} と ${value} は同時に指定できません。`,
      });
    case 'commander.excessArguments':
      return say({ en: 'There are too many arguments.', ja: '引数が多すぎます。' });
    default:
      return say({ en: 'The command was not understood.', ja: 'コマンドを解釈できません。' });
  }
}

export function usageProblem(error: CommanderError, program: Command): WordedProblem {
  const command = program.commands.find((known) => known.name() === program.args[0]);
  const help = [program.name(), ...(command ? [command.name()] : []), '--help'].join(' ');
  const likely = likelyIn(error.message);
  const hint = likely ? say({ en: `Did you mean ${likely}? `, ja: `${likely} ではありませんか。` }) : '';
  return {
    code: 'usage',
    cause: causeOf(error),
    wayOut: hint + say({ en: `See \`${help}\`.`, ja: `使い方は \`${help}\` で確認できます。` }),
  };
}
