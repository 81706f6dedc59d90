import { readFile } from 'node:fs/promises'
import pLimit from 'p-limit'
import * as z from 'zod'
import { appearanceSchema } from '@/host/host'
import { translatorFor, type Translator } from '@/locales/translator'
import { writeBytes } from '@/node/files'
import type { Language } from '@/core/i18n/text'
import { backupSettingsSchema } from '@/vault/backups'
import { ownPath } from './profile'

const FILE = 'settings.json'

// Each field falls back by itself, so that one bad value does not cost the others.
const settingsSchema = z.looseObject({
  appearance: appearanceSchema.optional().catch(undefined),
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }).optional().catch(undefined),
  maximized: z.boolean().catch(false),
  /** Where the last file was opened or saved. */
  folder: z.string().optional().catch(undefined),
  ...backupSettingsSchema.shape,
})
type Values = z.infer<typeof settingsSchema>

export function readSettings(): Promise<Values> {
  return readFile(ownPath(FILE), 'utf8')
    .then((text) => settingsSchema.parse(JSON.parse(text)))
    .catch(() => settingsSchema.parse({}))
}

/** What the main process remembers between launches. */
export class Settings {
  private readonly inTurn = pLimit(1)

  constructor(
    public values: Values,
    private readonly systemLanguage: Language,
  ) {}

  get words(): Translator {
    return translatorFor(this.values.appearance?.language ?? this.systemLanguage)
  }

  /** Never fails: a window's position is not worth an error message. */
  update(changes: Partial<Values>): Promise<void> {
    this.values = { ...this.values, ...changes }
    const write = (): Promise<void> =>
      writeBytes(ownPath(FILE), new TextEncoder().encode(JSON.stringify(this.values, null, 2)))
    return this.inTurn(write).catch(console.error)
  }
}
