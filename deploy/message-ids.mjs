// Writes the type of a message's id from the English file, so that a wrong id does not compile.
import { readFileSync, writeFileSync } from 'node:fs';
import { FluentResource } from '@fluent/bundle';

const { body } = new FluentResource(readFileSync('src/locales/en.ftl', 'utf8'));
const ids = body.flatMap(({ id, value, attributes }) => [
  ...(value ? [id] : []),
  ...Object.keys(attributes).map((attribute) => `${id}.${attribute}`),
]);
writeFileSync(
  'src/locales/message-id.d.ts',
  `export type MessageId =\n${ids.map((id) => `  | '${id}'`).join('\n')};\n`,
);
