export const liveJobs = {};
