import type { TimelineBuilder } from '../../model/timeline.ts';
import { recentUsers } from '../queries/recent-users.ts';
import type { PleasanterStudy } from '../study.ts';
import { chronicle } from './chronicle.ts';

export const timeline: TimelineBuilder<PleasanterStudy> = { build: chronicle, recentUsers };
