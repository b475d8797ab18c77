// What lint forbids of the graph of imports as a whole. The layers are in eslint.config.js.
export default {
  forbidden: [
    {
      name: 'no-circle',
      comment: 'Move what the files share, a type too, into one that imports none of them.',
      severity: 'error',
      from: {},
      // The one exception: a ledger has its plan, and a rehearsal's plan has the real ledger.
      to: { circular: true, via: { pathNot: '/history/(ledger|plan)\\.ts$' } },
    },
    {
      name: 'rule-support-is-private',
      comment: 'What others need too belongs beside rules/, as in queries/.',
      severity: 'error',
      from: { pathNot: '/rules/' },
      to: { path: '/rules/support/' },
    },
  ],
  options: { includeOnly: '^src/', tsPreCompilationDeps: true },
};
