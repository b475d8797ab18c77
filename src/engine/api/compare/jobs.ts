export const compareJobs = {};
