export const remedyJobs = {};
