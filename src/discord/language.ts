import { Locale, type APIApplicationCommandOptionChoice, type LocalizationMap } from 'discord.js';
import { ENGLISH, languageOf, sayIn, type Say, type MessageId } from '../locales/index.js';

const ownLocales = new WeakMap<object, Locale>();

/** From here on, the interaction is answered in that language. */
export function imposeLanguage(interaction: { locale: Locale }, language: string): void {
  ownLocales.set(interaction, interaction.locale);
  interaction.locale = language as Locale;
}

/** In the member's Discord language, whatever the server's was when they asked. */
export function sayInOwn(interaction: { locale: Locale }): Say {
  return sayIn(ownLocales.get(interaction) ?? interaction.locale);
}

/** The router has already put the server's own language, if it has one, in `locale`. */
export function sayTo({ locale }: { locale: string }): Say {
  return sayIn(locale);
}

interface Describable {
  setDescription(description: string): unknown;
  setDescriptionLocalizations(translations: LocalizationMap): unknown;
}

/** Gives a command, subcommand or option that message as its description, in every language. */
export function described<Builder extends Describable>(builder: Builder, id: MessageId): Builder {
  builder.setDescription(sayIn(ENGLISH)(id));
  builder.setDescriptionLocalizations(translationsOf(id));
  return builder;
}

/** An option's choice, with that message as its name in every language. */
export function choice(value: string, id: MessageId): APIApplicationCommandOptionChoice<string> {
  return { value, name: sayIn(ENGLISH)(id), name_localizations: translationsOf(id) };
}

/** Without those that equal the English, which Discord would drop. */
function translationsOf(id: MessageId): LocalizationMap {
  const all = Object.values(Locale).map((locale) => [locale, sayIn(languageOf(locale))(id)] as const);
  return Object.fromEntries(all.filter(([, text]) => text !== sayIn(ENGLISH)(id)));
}
