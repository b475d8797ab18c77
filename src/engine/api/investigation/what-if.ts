import type { Complaint, Investigation } from '../../model/investigation.ts';
import { withLastParagraph } from '../../model/mail.ts';
import { defineMessages, sentences, type Message } from '../../model/message.ts';
import type { OpenCase } from '../open-case.ts';
import { premisesOf, type Premise, type Readings } from './premises.ts';

const say = defineMessages('whatIf', {
  marked: { en: 'What-if: {text}', ja: '【試算】{text}' },
  premise: { en: '“{label}” as {answer}', ja: '「{label}」を「{answer}」' },
  contrary: {
    en: '“{label}” as {answer} (the data shows {shown})',
    ja: '「{label}」を「{answer}」（データでは「{shown}」）',
  },
  summary: {
    en: 'This is a what-if, not the cause: against the data, it takes {premises}. In that case: {supposed} What the data itself shows: {actual}',
    ja: 'これはデータと異なる条件での試算であり、実際の原因ではありません。{premises}と仮定した場合：{supposed}実際のデータからの結論：{actual}',
  },
  aside: {
    en: 'For reference only, here is a what-if, which is not what happened. Against the data, it takes {premises}. In that case:\n{supposed}',
    ja: '【ご参考：試算】\n以下はデータと異なる条件での試算であり、実際に起きたことではありません。{premises}と仮定した場合は、次のようになります。\n{supposed}',
  },
  remedy: { en: 'In this what-if only: {remedy}', ja: '（試算の条件での対処）{remedy}' },
  assumes: {
    en: 'This takes {premises}, which the data does not confirm.',
    ja: 'なお、この結論は{premises}と仮定したもので、この点はデータからは確認できていません。',
  },
  answers: {
    en: 'This rests on the following answers, which the data does not confirm.{lines}',
    ja: 'なお、この結論は次の回答を前提としており、これらはデータからは確認できていません。{lines}',
  },
  line: { en: '{before}\n- {label} [{answer}]', ja: '{before}\n・{label}［{answer}］' },
});

const worded = (premises: Premise[]): Message[] =>
  premises.map(({ label, answer, shown }) =>
    shown ? say.contrary({ label, answer, shown }) : say.premise({ label, answer }),
  );

/** Every text that can be quoted alone carries the mark, and the customer is answered from the data. */
function asWhatIf({ supposed, actual }: Readings, premises: Premise[]): Investigation {
  const { verdict } = supposed;
  const params = { premises: worded(premises), supposed: verdict.summary };
  return {
    ...supposed,
    title: say.marked({ text: supposed.title }),
    verdict: {
      ...verdict,
      whatIf: true,
      label: say.marked({ text: verdict.label }),
      summary: say.summary({ ...params, actual: actual.verdict.summary }),
      remedy: say.remedy({ remedy: verdict.remedy }),
      userRemedy: say.remedy({ remedy: verdict.userRemedy }),
      adminRemedy: say.remedy({ remedy: verdict.adminRemedy }),
      reply: withLastParagraph(actual.verdict.reply, say.aside(params)),
    },
  };
}

/** Answers to questions stand in the steps, so only the reply, which has no steps, repeats them. */
function asAssumed(supposed: Investigation, premises: Premise[]): Investigation {
  const { verdict } = supposed;
  const questions = premises.filter(({ isQuestion }) => isQuestion);
  const assumed = premises.filter(({ isQuestion }) => !isQuestion);
  let { summary, reply } = verdict;
  if (assumed.length > 0) {
    const caveat = say.assumes({ premises: worded(assumed) });
    summary = sentences(summary, caveat);
    reply = withLastParagraph(reply, caveat);
  }
  if (questions.length > 0) {
    const lines = questions.reduce<Message | []>(
      (before, { label, answer }) => say.line({ before, label, answer }),
      [],
    );
    reply = withLastParagraph(reply, say.answers({ lines }));
  }
  return { ...supposed, verdict: { ...verdict, summary, reply } };
}

/** The application's verdict, marked where it rests on the engineer's answers and not on the data. */
export function investigationOf(open: OpenCase, complaint: Complaint): Investigation {
  const judged = (asked: Complaint) =>
    open.application.investigator.explain(open.study, asked, open.judgement);
  const supposed = judged(complaint);
  const answers = Object.entries(complaint.suppose ?? {});
  if (answers.length === 0) return supposed;
  // A choice says what is being asked, so the data is asked the same.
  const choices = supposed.steps
    .flatMap(({ suppositions }) => suppositions)
    .flatMap(({ name, role }) => (role === 'choice' ? [name.text] : []));
  const suppose = Object.fromEntries(answers.filter(([name]) => choices.includes(name)));
  const readings = { supposed, actual: judged({ ...complaint, suppose }) };
  const premises = premisesOf(open, complaint, readings);
  if (premises.some(({ shown }) => shown)) return asWhatIf(readings, premises);
  return supposed.verdict.outcome === 'need-data' ? supposed : asAssumed(supposed, premises);
}
