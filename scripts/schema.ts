import { writeFile } from 'node:fs/promises'
import '@/games'
import { jsonSchemaText } from '@/formats/matricule/json-schema'

await writeFile(new URL('../docs/matricule.schema.json', import.meta.url), await jsonSchemaText())
