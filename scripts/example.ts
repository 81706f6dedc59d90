import { mkdir, writeFile } from 'node:fs/promises'
import { ambushFile } from './ambush'

const folder = new URL('../resources/examples/', import.meta.url)
await mkdir(folder, { recursive: true })
await writeFile(new URL('ambush.matricule', folder), await ambushFile())
