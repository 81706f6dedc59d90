import type { Plugin } from 'vite'

const ZOD_SCHEMAS = /[\\/]zod[\\/]v4[\\/]classic[\\/]schemas\.js$/
/** The lines that tie a schema to the JSON Schema writer, which only `npm run schema` uses. */
const JSON_SCHEMA =
  /^ *(inst\._zod\.processJSONSchema =|return createToJSONSchemaMethod|\w+: createStandardJSONSchemaMethod).*[;,]$/gm
/** A problem is worded by the app, from its code. */
const ENGLISH = 'core.config(en());'
/** The deprecated `z.string().email()` and its like. `z.email()` stays. @internal */
export const FORMAT_METHODS =
  /^ {4}(\w+)\(params\) \{\n +return this\.check\(core\._\w+\(Zod\w+, params\)\);\n +\},$/gm

/** Zod hangs these on every schema, where the bundler cannot see that nothing uses them. They weigh a third of it. */
export function leanZod(): Plugin {
  const handler = (code: string): { code: string; map: null } => ({
    code: code.replace(JSON_SCHEMA, '').replace(ENGLISH, ';').replace(FORMAT_METHODS, ''),
    map: null,
  })
  return { name: 'lean-zod', transform: { filter: { id: ZOD_SCHEMAS }, handler } }
}
