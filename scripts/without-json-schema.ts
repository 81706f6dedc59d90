import type { Plugin } from 'vite'

const ZOD_SCHEMAS = /[\\/]zod[\\/]v4[\\/]classic[\\/]schemas\.js$/
/** The lines that tie a schema to its JSON Schema writer. None takes part in parsing. */
const TIES =
  /^ *(inst\._zod\.processJSONSchema =|return createToJSONSchemaMethod|\w+: createStandardJSONSchemaMethod).*[;,]$/gm

/** Zod bundles its JSON Schema writer with every schema, and only `npm run schema` writes one. */
export function withoutJsonSchema(): Plugin {
  return {
    name: 'without-json-schema',
    transform: {
      filter: { id: ZOD_SCHEMAS },
      handler: (code) => ({ code: code.replace(TIES, ''), map: null }),
    },
  }
}
