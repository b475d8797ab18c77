import type { CaseBuilder } from '../../case/load/builder.ts';
import type { WantedDocuments } from '../../model/application.ts';

export const siteDocuments: (builder: CaseBuilder) => WantedDocuments = () => ({
  marksRoot: () => false,
  wants: () => false,
  take: () => undefined,
});
