import { defineMessage, type Message } from '../../../model/message.ts';
import { plain } from '../../../model/tagged.ts';

const say = defineMessage('sqlserver.place.member', { en: '{member}, {where}', ja: '{member} の {where}' });

export const inMember = (member: string, where: Message): Message => say({ member: plain(member), where });
