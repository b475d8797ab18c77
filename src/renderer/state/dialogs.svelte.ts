/** Which of the shell's dialogs is open. Any screen may open one. */
export const dialogs = $state({ caseDetails: false, finder: false, shortcuts: false });
