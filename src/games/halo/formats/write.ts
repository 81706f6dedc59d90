import { cellWriter } from '@/formats/table/catalogue-columns'
import type { SheetWriter, TableSetting } from '@/formats/table/game-table'
import type { Cells } from '@/formats/table/table'
import { quoted, withLevel, withQuantity } from '@/formats/table/spreadsheet/lists'
import { translatorFor } from '@/locales/translator'
import { valueOf, type Copy } from '@/core/catalogue/entry'
import { sameData } from '@/core/data/hash'
import { msg, type Label } from '@/core/i18n/message'
import { copiesOf } from '@/games/halo/rules/copies'
import { ITEM_KINDS, type EntryKind, type HaloEntry } from '@/games/halo/rules/entries'
import { isOnPerson, isWearable } from '@/games/halo/rules/items'
import type { Rules } from '@/games/halo/rules/ruleset'
import { IDENTITY_KINDS, restedState, type Item, type Sheet } from '@/games/halo/rules/sheet'
import { attachmentsKey, POOLS, SLOTS, type Slot } from './columns'

/** What is worn or in hand comes first. A row cannot say that something is put away, so that is left out. */
function itemsOnPerson(sheet: Sheet): Item[] {
  return sheet.build.items
    .filter((item) => (isWearable(item) ? item.place === 'equipped' : isOnPerson(sheet, item)))
    .sort((a, b) => Number(b.place === 'equipped') - Number(a.place === 'equipped'))
}

export function writer({
  catalogue,
  rules,
  names,
  language,
}: TableSetting<Rules, HaloEntry>): SheetWriter<Sheet> {
  const { say } = translatorFor(language)
  const writeField = cellWriter(catalogue, language)

  /** The id, where the name would not lead back to this entry alone. */
  function nameOf({ entry }: Copy<HaloEntry>, kinds: readonly EntryKind[] = [entry.kind]): string {
    const name = say(entry.name)
    return catalogue.has(entry.id) && names.idsOf(kinds, name).length > 1 ? entry.id : name
  }

  function counted(item: Item, kinds?: readonly EntryKind[]): string {
    return withQuantity(nameOf(item, kinds), item.quantity)
  }

  function slotCells({ key, kind, figures }: Slot, item: Item): Cells {
    const { entry } = item
    const [id = ''] = names.idsOf([kind], nameOf(item))
    const base = catalogue.get(id)?.entry ?? names.custom(kind, 'blank').entry
    const isMelee = entry.kind === 'weapon' && entry.category === 'melee'
    const written = figures.filter(({ field: { name }, usual }) =>
      name === 'damage' && isMelee ? false : usual || !sameData(valueOf(entry, name), valueOf(base, name)),
    )
    return {
      [key]: counted(item),
      ...Object.fromEntries(written.map(({ key, field }) => [key, writeField(entry, field)])),
    }
  }

  function itemCells(sheet: Sheet): Cells {
    const cells: Cells = {}
    let rest = itemsOnPerson(sheet)
    for (const slot of SLOTS) {
      const item = rest.find(({ entry }) => entry.kind === slot.kind)
      if (!item) continue
      const mounted = rest.filter(
        ({ entry, mountedOn }) => slot.kind === 'weapon' && entry.kind === 'gear' && mountedOn === item.uid,
      )
      Object.assign(cells, slotCells(slot, item), {
        [attachmentsKey(slot)]: mounted.map((it) => counted(it)).join(', '),
      })
      rest = rest.filter((other) => other !== item && !mounted.includes(other))
    }
    return { ...cells, gear: rest.map((item) => counted(item, ITEM_KINDS)).join(', ') }
  }

  function cellsOf(sheet: Sheet): Cells {
    const { build } = sheet
    return {
      ...Object.fromEntries(IDENTITY_KINDS.map((kind) => [kind, build[kind] ? nameOf(build[kind]) : ''])),
      ...build.scores,
      ...Object.fromEntries(POOLS.map(({ key, pool }) => [key, pool({ sheet, rules }).max.value])),
      ...itemCells(sheet),
      skills: build.skills.map((skill) => withLevel(nameOf(skill), skill.level)).join(', '),
      talents: build.talents.map((talent) => quoted(nameOf(talent))).join(', '),
    }
  }

  return { cellsOf }
}

function sameFigures(a: HaloEntry, b: HaloEntry): boolean {
  const unmarked = { id: '', name: '', source: '', sources: '' }
  return a === b || sameData({ ...a, ...unmarked }, { ...b, ...unmarked })
}

export function leftOut(sheet: Sheet, readBack: Sheet): Label[] {
  const { build, state } = sheet
  const items = itemsOnPerson(sheet)
  const mounted = (list: Item[]): number => list.filter(({ mountedOn }) => mountedOn).length
  const equipped = (list: Item[]): number => list.filter(({ place }) => place === 'equipped').length
  const lost = {
    state: !sameData(state, restedState()),
    ledger: build.ledger.length > 0,
    adjustments: build.adjustments.some(({ figure }) => !POOLS.some(({ key }) => key === figure)),
    stowed: items.length < build.items.length,
    places:
      build.loadouts.length > 0 ||
      items.some(({ borrowed }) => borrowed) ||
      [mounted, equipped].some((count) => count(items) !== count(readBack.build.items)),
    leadArm: build.leadArm !== readBack.build.leadArm,
    breaches: build.breaches.length > 0,
  }
  const returned = copiesOf(readBack).map(([, { entry }]) => entry)
  const written = copiesOf({ build: { ...build, items }, state: restedState() }).map(([, { entry }]) => entry)
  return [
    ...(Object.keys(lost) as (keyof typeof lost)[])
      .filter((key) => lost[key])
      .map((key) => msg(`halo.lost.${key}`)),
    ...written
      .filter((entry) => !returned.some((other) => other.kind === entry.kind && sameFigures(entry, other)))
      .map(({ name }) => msg('halo.lost.figures', { name })),
  ]
}
