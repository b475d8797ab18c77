// What lint forbids of the graph of imports as a whole. The layers are in eslint.config.js.
export default {
  forbidden: [
    {
      name: 'no-circle',
      comment: 'Move what the files share, a type too, into one that imports none of them.',
      severity: 'error',
      from: {},
      to: { circular: true },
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
