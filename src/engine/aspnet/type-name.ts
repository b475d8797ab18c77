import { code, personal, type Labelled } from '../model/tagged.ts';

const frameworkType =
  /^System\.(?:(?:Collections\.(?:Generic\.|Specialized\.)?|Data\.|Text\.)?(?:[A-Z][a-z]{0,12}){1,4}(?:16|32|64|`\d)?|Web\.SessionState\.SessionStateActions)$/;

export const isFrameworkType = (name: string): boolean => frameworkType.test(name);

/** Only the framework's own types are plain: an application's class names describe the customer's business. */
export const typeName = (type: string): Labelled =>
  type
    .split(/[[\],]+/)
    .filter(Boolean)
    .every(isFrameworkType)
    ? code(type)
    : personal('symbol', type, { code: true });
