import type { Address } from '../store/field.ts';
import { keyKindOf } from './key-kind.ts';

const linkViewField = /^(View_[A-Za-z]+_(?:Source|Destination)\d+)(?:_(.*))?$/s;

/** The key and page that a Redis field's writer meant. An ambiguous field is a page-less key, whole. */
export function meantBy(field: string): Address {
  const cut = field.indexOf('_');
  if (cut < 0) return { key: field, page: '' };
  const link = linkViewField.exec(field);
  const key = link?.[1] ?? field.slice(0, cut);
  const page = field.slice(key.length + 1);
  return page !== '' && (link !== null || keyKindOf(key).pageScoped)
    ? { key, page }
    : { key: field, page: '' };
}
