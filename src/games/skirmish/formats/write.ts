import { cellWriter } from '@/formats/table/catalogue-columns'
import type { SheetWriter, TableSetting } from '@/formats/table/game-table'
import type { Cells } from '@/formats/table/table'
import { quoted, withQuantity } from '@/formats/table/spreadsheet/lists'
import { translatorFor } from '@/locales/translator'
import { valueOf, type Copy } from '@/core/catalogue/entry'
import { sameData } from '@/core/data/hash'
import { msg, type Label } from '@/core/i18n/message'
import { byMount, mountOf, mountsOf } from '@/games/skirmish/rules/build'
import { blankEntry, type SkirmishEntry } from '@/games/skirmish/rules/entries'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import { freshState, type Carried, type Sheet } from '@/games/skirmish/rules/sheet'
import { figuresOf, keyOf, LISTS, USUAL } from './columns'

export function writer({ catalogue, language }: TableSetting<Rules, SkirmishEntry>): SheetWriter<Sheet> {
  const { say, t } = translatorFor(language)
  const write = cellWriter(catalogue, language)
  const fields = { soldier: figuresOf('soldier'), vehicle: figuresOf('vehicle'), weapon: figuresOf('weapon') }

  /** What its name alone will bring back. */
  function usual({ entry }: Copy<SkirmishEntry>): SkirmishEntry {
    const listed = catalogue.get(entry.id)?.entry
    return listed?.kind === entry.kind && sameData(listed.name, entry.name)
      ? listed
      : blankEntry(entry.kind, entry.id, entry.name)
  }

  function figures(copy: Copy<SkirmishEntry>): Cells {
    const { entry } = copy
    const beneath = usual(copy)
    const said = fields[entry.kind].filter(
      ({ name }) => USUAL.includes(name) || valueOf(entry, name) !== valueOf(beneath, name),
    )
    return Object.fromEntries(said.map((field) => [keyOf(entry.kind, field), write(entry, field)]))
  }

  function listed(weapon: Carried): string {
    const { name, category, magazines } = weapon.entry
    const plain = withQuantity(say(name), 1)
    const counted = category !== 'melee' && magazines !== valueOf(usual(weapon), 'magazines')
    return counted ? `${quoted(say(name))} ×${magazines}` : plain
  }

  function cellsOf(sheet: Sheet): Cells {
    const { profile } = sheet
    const weapons = byMount(sheet)
    const lists = mountsOf(sheet).map((mount) => {
      const names = weapons.filter((it) => mountOf(sheet, it) === mount).map(listed)
      return [LISTS[mount], names.join(', ') || '—']
    })
    return {
      profile: say(profile.entry.name),
      kind: profile.entry.kind === 'vehicle' ? t('skirmish.kind.vehicle') : '',
      ...figures(profile),
      ...Object.fromEntries(lists),
      ...(weapons[0] && figures(weapons[0])),
      // The list already says it.
      magazines: undefined,
    }
  }

  return { cellsOf }
}

function sameFigures(a: SkirmishEntry, b: SkirmishEntry | undefined): boolean {
  const names = ['description', ...figuresOf(a.kind).map(({ name }) => name)]
  return a.kind === b?.kind && names.every((name) => sameData(valueOf(a, name), valueOf(b, name)))
}

export function leftOut(sheet: Sheet, readBack: Sheet): Label[] {
  const lost = {
    state: !sameData(sheet.state, freshState()),
    adjustments: sheet.adjustments.length > 0,
    recovered: sheet.weapons.some(({ recovered }) => recovered),
  }
  const returned = [readBack.profile, ...byMount(readBack)]
  return [
    ...(Object.keys(lost) as (keyof typeof lost)[])
      .filter((key) => lost[key])
      .map((key) => msg(`skirmish.lost.${key}`)),
    ...[sheet.profile, ...byMount(sheet)]
      .filter(({ entry }, index) => !sameFigures(entry, returned[index]?.entry))
      .map(({ entry }) => msg('skirmish.lost.figures', { name: entry.name })),
  ]
}
