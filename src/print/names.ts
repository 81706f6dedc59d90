import type { Dossier } from '@/formats/dossier'
import type { Translator } from '@/locales/translator'

export function nameOf({ character }: Dossier, { t }: Translator): string {
  return character.name.trim() || t('character.unnamed')
}
