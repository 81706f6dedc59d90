import { defineAsyncComponent } from 'vue'
import { valueOf } from '@/core/catalogue/entry'
import { fieldsOf, type Field } from '@/core/catalogue/fields'
import { listedOfKind } from '@/core/catalogue/pack'
import { firstFew, labelled, msg, type Label } from '@/core/i18n/message'
import type { Source } from '@/core/explain/source'
import { describeAbility } from '@/games/halo/rules/abilities/ability'
import { describePrerequisite } from '@/games/halo/rules/advancement/prerequisite'
import { isFirearm, isMagazineOf } from '@/games/halo/rules/ammunition'
import { ENTRY_SCHEMAS, type EntryOf, type HaloCatalogue, type HaloEntry } from '@/games/halo/rules/entries'
import { describeEffect, describeEffects } from '@/games/halo/rules/modifiers'
import { entryNamer } from '@/games/halo/rules/skills'
import { CHARACTERISTICS, type Characteristic } from '@/games/halo/rules/vocabulary'
import { traitsOpenTo } from '@/games/halo/rules/weapon-traits'
import type { EntryPresenter } from '@/ui/features/workspace/games'

const NAMES_SHOWN = 5

const COLUMNS: Record<HaloEntry['kind'], string[]> = {
  weapon: ['category', 'damage', 'bonus', 'damageTypes', 'fireFamily', 'range', 'weight'],
  armor: ['armorCategory', 'bonus', 'weight', 'technology', 'effects'],
  handShield: ['bonus', 'weight', 'technology'],
  energyShield: ['shieldPoints', 'weight', 'ultra', 'technology'],
  gear: ['use', 'weight', 'effects', 'technology'],
  faction: ['technology', 'accent'],
  species: ['hitPoints', 'fatePoints', 'factions', 'traits'],
  career: ['factions', 'keyCharacteristics', 'skills', 'abilities'],
  rank: ['faction', 'grade', 'commandBonus', 'cost'],
  skill: ['characteristic', 'advanced', 'arms'],
  talent: ['cost', 'effects', 'abilities', 'prerequisites'],
  condition: ['effects', 'abilities', 'rounds', 'hitPointsPerRound'],
  personaTable: ['gives', 'species', 'factions'],
}

/** For each field that only some weapons use, whether this one does. */
function weaponFields(weapon: EntryOf<'weapon'>): Record<string, boolean> {
  const { category, feed, damageTypes } = weapon
  const explosive = damageTypes.includes('explosive')
  return {
    damage: category !== 'melee',
    range: category !== 'melee',
    multiplier: category === 'melee',
    twoHanded: !isFirearm(weapon),
    fireFamily: isFirearm(weapon),
    minimumRange: category === 'sniper',
    calibre: feed === 'rounds',
    capacity: feed === 'rounds',
    salvoRounds: feed === 'rounds' && weapon.fireFamily !== 'single',
    resistance: feed === 'energy',
    charge: feed === 'energy',
    armorReduction: explosive,
    armorReductionChance: explosive,
    blastRadius: explosive || weapon.blastRadius > 0 || damageTypes.includes('incendiary'),
    ...traitsOpenTo(category),
  }
}

function gearFields({ use }: EntryOf<'gear'>): Record<string, boolean> {
  const [magazine, medical] = [use === 'magazine', use === 'medical']
  return { calibre: magazine, capacity: magazine, heals: medical, stopsBleeds: medical }
}

function fields(entry: HaloEntry): Field[] {
  const used = entry.kind === 'weapon' ? weaponFields(entry) : entry.kind === 'gear' ? gearFields(entry) : {}
  return fieldsOf(ENTRY_SCHEMAS[entry.kind]).filter(({ name }) => used[name] ?? true)
}

/** A list of effects is the book's only if each of them is. */
function sourceOf(entry: HaloEntry, field: string): Source {
  const usual = entry.sources[field] ?? entry.source
  if (field !== 'effects' || !('effects' in entry)) return usual
  const [only, other] = new Set(entry.effects.map(({ source }) => source ?? usual))
  return only && !other ? only : usual
}

const pair = (name: Label, value: Label | number): Label => msg('halo.block.pair', { name, value })
const signedPair = (name: Label, value: number): Label => msg('halo.block.signed', { name, value })

function ownFigures(entry: HaloEntry, catalogue: HaloCatalogue): Label[] {
  const named = (id: string | null): Label[] => [catalogue.get(id ?? '')?.entry.name ?? []].flat()
  switch (entry.kind) {
    case 'faction':
      return [labelled(msg('halo.field.technology'), msg(`halo.technology.${entry.technology}`))]
    case 'species':
      return [
        pair(msg('halo.hitPoints.short'), entry.hitPoints),
        entry.seats > 0
          ? pair(msg('halo.field.seats'), entry.seats)
          : pair(msg('halo.fatePoints.short'), entry.fatePoints),
      ]
    case 'career':
      return entry.keyCharacteristics.map((key) => msg(`halo.characteristic.${key}`))
    case 'rank':
      return [...named(entry.faction), signedPair(msg('halo.command'), entry.commandBonus)]
    case 'skill':
      return [
        msg(`halo.characteristic.${entry.characteristic}`),
        msg(entry.advanced ? 'halo.advanced' : 'halo.basic'),
      ]
    case 'weapon':
      return [
        msg(`halo.weaponCategory.${entry.category}`),
        entry.category === 'melee'
          ? msg('halo.summary.meleeDamage', { factor: entry.multiplier })
          : pair(msg('halo.field.damage'), entry.damage),
        ...entry.damageTypes.map((type) => msg(`halo.damageType.${type}`)),
      ]
    case 'armor':
      return [
        msg(`halo.armorCategory.${entry.armorCategory}`),
        signedPair(msg('halo.armorClass.normal.short'), entry.bonus),
      ]
    case 'handShield':
      return [msg('halo.kind.handShield'), signedPair(msg('halo.armorClass.normal.short'), entry.bonus)]
    case 'energyShield':
      return [msg('halo.kind.energyShield'), pair(msg('halo.shieldPoints.short'), entry.shieldPoints)]
    case 'gear':
      return [
        msg(`halo.gearUse.${entry.use}`),
        ...(entry.use === 'magazine'
          ? [entry.calibre, msg('halo.summary.rounds', { count: entry.capacity })]
          : []),
        ...(entry.use === 'medical' && entry.heals > 0
          ? [signedPair(msg('halo.hitPoints.short'), entry.heals)]
          : []),
      ].filter((label) => label !== '')
    case 'personaTable':
      return [msg(`persona.${entry.gives}`)]
    case 'talent':
    case 'condition':
      return []
  }
}

function summary(entry: HaloEntry, catalogue: HaloCatalogue): Label[] {
  const effects = 'effects' in entry ? describeEffects(entry, entryNamer(null, catalogue)) : []
  return [...ownFigures(entry, catalogue), ...effects]
}

function remarks(entry: HaloEntry, catalogue: HaloCatalogue): Label[] {
  if (entry.kind !== 'weapon' || entry.feed !== 'rounds') return []
  const isFed = listedOfKind(catalogue, 'gear').some((listed) => isMagazineOf(listed.entry, entry))
  return isFed ? [] : [msg('halo.calibre.noneInLibrary')]
}

function describeCustom(entry: HaloEntry, field: Field, catalogue: HaloCatalogue): Label[] {
  const value = valueOf(entry, field.name)
  if (field.name === 'effects' && 'effects' in entry) {
    return entry.effects.map((effect) => describeEffect(effect, entryNamer(null, catalogue)))
  }
  if (field.name === 'abilities' && 'abilities' in entry)
    return entry.abilities.map((ability) => describeAbility(ability, entryNamer(null, catalogue)))
  if (field.name === 'prerequisites' && 'prerequisites' in entry)
    return entry.prerequisites.map((it) => describePrerequisite(it, entryNamer(null, catalogue)))
  if (field.name === 'kit' && 'kit' in entry) {
    return entry.kit.map(({ id, quantity }) =>
      msg('halo.block.counted', { name: catalogue.get(id)?.entry.name ?? id, count: quantity }),
    )
  }
  if (Array.isArray(value)) return firstFew(value, NAMES_SHOWN)
  const scores = value as Record<Characteristic, number>
  return CHARACTERISTICS.map((key) => pair(msg(`halo.characteristic.${key}.short`), scores[key]))
}

export const entryPresenter: EntryPresenter<HaloEntry> = {
  columns: COLUMNS,
  standIn: (entry, field) => (entry.kind === 'weapon' && field === 'damage' ? `×${entry.multiplier}` : ''),
  fields,
  sourceOf,
  summary,
  remarks,
  describeCustom,
  editors: {
    effects: defineAsyncComponent(() => import('./editors/EffectsEditor.vue')),
    abilities: defineAsyncComponent(() => import('./editors/abilities/AbilitiesEditor.vue')),
    kit: defineAsyncComponent(() => import('./editors/KitEditor.vue')),
    names: defineAsyncComponent(() => import('./editors/NamesEditor.vue')),
    prerequisites: defineAsyncComponent(() => import('./editors/PrerequisitesEditor.vue')),
    scores: defineAsyncComponent(() => import('./editors/ScoresEditor.vue')),
  },
}
