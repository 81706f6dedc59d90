import type { Dossier } from '@/formats/dossier'
import { translatorFor } from '@/locales/translator'
import type { Language } from '@/core/i18n/text'
import { fireModes } from '@/games/halo/rules/ammunition'
import { unarmedName } from '@/games/halo/rules/attacks'
import type { HaloCatalogue } from '@/games/halo/rules/entries'
import { inUse } from '@/games/halo/rules/items'
import type { Sheet } from '@/games/halo/rules/sheet'
import { isUsable, skillRows } from '@/games/halo/rules/skills'
import { characteristicsOf, isVehicle } from '@/games/halo/rules/machines'

const FIGURE = String.raw`\(?[+−]\d+`

/** The rolls of a character that a page does not name with a figure. */
export function missingRolls(page: string, { character, catalogue }: Dossier, language: Language): string[] {
  const { t, say } = translatorFor(language)
  const sheet = character.sheet as Sheet
  const plain = (words: string): string => words.replace(/\s/g, ' ').replace(/[.*+?()[\]]/g, '\\$&')
  const skills = isVehicle(sheet) ? [] : skillRows(sheet, catalogue as HaloCatalogue).filter(isUsable)
  const patterns = [
    ...characteristicsOf(sheet).map((key) => `${t(`halo.characteristic.${key}`)} \\d+ BONUS ${FIGURE}`),
    `\\d+ ${t('halo.armorClass.normal.short')} \\d+ `,
    `${FIGURE} ${t('halo.initiative')}`,
    ...(isVehicle(sheet) ? [] : [`${FIGURE} ${t('halo.command')}`]),
    ...skills.map(({ entry }) => `${plain(say(entry.name))} \\S ${FIGURE}`),
    ...inUse(sheet, 'weapon').map(({ entry }) => {
      const modes = fireModes(entry).map((mode) => `${t(`halo.fireMode.${mode}`)} ${FIGURE}`)
      return [plain(say(entry.name)), ...(modes.length > 0 ? modes : [FIGURE])].join('.*')
    }),
    `${say(unarmedName(sheet))} \\S+ ${FIGURE}`,
  ]
  return patterns.filter((it) => !new RegExp(it, 'i').test(page)).map((it) => `${character.name}: ${it}`)
}
