import { saveLanguage, type Session } from '../storage/sessions.js';
import type { Context } from './request.js';
import type { Services } from './services.js';

/** A game takes its server's language, if that is fixed, or else its player's. A party keeps its starter's. */
export async function followLanguage({ db, servers }: Services, session: Session, context: Context): Promise<Session> {
  const isOwn = !session.party && session.ownerId === context.member.id;
  const language = servers.settingsOf(context.place).language ?? (isOwn ? context.language : undefined);
  if (!language || language === session.language) return session;
  await saveLanguage(db, session.id, language);
  return { ...session, language };
}
