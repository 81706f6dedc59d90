import { fieldsOfKind, traitsOf } from '@/formats/table/catalogue-columns'
import { column, rare } from '@/formats/table/roster/columns'
import { spelledOut } from '@/formats/table/spreadsheet/words'
import type { Column } from '@/formats/table/listing'
import type { Field } from '@/core/catalogue/fields'
import { msg, type MessageKey } from '@/core/i18n/message'
import { ITEM_KINDS, type ItemKind } from '@/games/halo/rules/entries'
import { halo } from '@/games/halo/rules/game'
import { setFatePoints, setHitPoints, setShieldPoints } from '@/games/halo/rules/health'
import aliases from '@/games/halo/rules/pack/aliases.json' with { type: 'json' }
import { fatePoints, hitPoints, shieldPoints } from '@/games/halo/rules/pools'
import { ARMOR_CLASSES, CHARACTERISTICS } from '@/games/halo/rules/vocabulary'

type SlotKind = Exclude<ItemKind, 'gear'>

/** A column that names one item, with those that give its figures. */
export interface Slot {
  key: string
  kind: SlotKind
  number: number
  figures: { key: string; field: Field; usual: boolean }[]
}

interface FigureHeading {
  label: MessageKey
  others?: string[]
  /** Exported even when it is the catalogue's. */
  usual?: boolean
}

interface SlotHeadings {
  count: number
  others: string[]
  figures: Record<string, FigureHeading>
}

const ITEMS: Record<SlotKind, SlotHeadings> = {
  armor: {
    count: 2,
    others: ['Armor'],
    figures: {
      bonus: { label: 'halo.column.armorBonus', others: ['Armor bonus', 'Bonus armure', 'BA'], usual: true },
      armorCategory: {
        label: 'halo.field.armorCategory',
        others: [
          'Armor category',
          'Catégorie armure',
          'Cat. armure',
          'Type d’armure',
          'Armour type',
          'Armor type',
        ],
        usual: true,
      },
    },
  },
  handShield: {
    count: 1,
    others: ['Hand shield'],
    figures: { bonus: { label: 'halo.column.shieldBonus', others: ['Bonus bouclier', 'BB'], usual: true } },
  },
  // Its one figure is the character's PB.
  energyShield: { count: 1, others: [], figures: {} },
  weapon: {
    count: 3,
    others: ['Arme principale', 'Main weapon', 'Armes', 'Weapons'],
    figures: {
      bonus: { label: 'halo.column.weaponBonus', others: ['Bonus arme'], usual: true },
      damage: { label: 'halo.field.damage', others: ['Dmg', 'Dég.', 'Dommages'], usual: true },
      damageTypes: {
        label: 'halo.field.damageTypes',
        others: ['Type de dégâts', 'Damage type', 'Types'],
        usual: true,
      },
      category: {
        label: 'halo.column.weaponCategory',
        others: ['Catégorie arme', 'Type d’arme', 'Weapon type'],
      },
      multiplier: { label: 'halo.field.multiplier' },
      fireFamily: { label: 'halo.field.fireFamily' },
      range: { label: 'halo.field.range' },
      calibre: { label: 'halo.field.calibre', others: ['Caliber'] },
      capacity: { label: 'halo.field.capacity', others: ['Magazine'] },
      resistance: { label: 'halo.field.resistance' },
      charge: { label: 'halo.field.charge' },
    },
  },
}

/** A pool's own column holds its maximum, unless the table has one for that too. */
export const POOLS = [
  { key: 'hitPoints', pool: hitPoints, set: setHitPoints, range: { min: 1, max: 999 } },
  { key: 'shieldPoints', pool: shieldPoints, set: setShieldPoints, range: { min: 0, max: 999 } },
  { key: 'fatePoints', pool: fatePoints, set: setFatePoints, range: { min: 0, max: 999 } },
] as const

export const SLOTS: Slot[] = Object.entries(ITEMS).flatMap(([kind, { count, figures }]) =>
  Array.from({ length: count }, (_, index): Slot => {
    const key = `${kind}${index + 1}`
    const fields = fieldsOfKind(halo, kind)
    return {
      key,
      kind: kind as SlotKind,
      number: index + 1,
      figures: Object.entries(figures).flatMap(([name, { usual = false }]) =>
        fields
          .filter((field) => field.name === name)
          .map((field) => ({ key: `${key}.${name}`, field, usual })),
      ),
    }
  }),
)

export const attachmentsKey = ({ key }: Slot): string => `${key}.attachments`

function slotColumns(slot: Slot): Column[] {
  const { key, kind, number } = slot
  const { others, figures } = ITEMS[kind]
  const name = column(key, `halo.kind.${kind}`, others, { names: [kind] })
  const all = [
    kind === 'energyShield' ? rare(name) : name,
    ...Object.entries(figures).map(([field, { label, others, usual }]) => ({
      ...column(`${key}.${field}`, label, others),
      ...slot.figures.flatMap((it) => (it.field.name === field ? traitsOf(halo, it.field) : []))[0],
      detail: true,
      rare: !usual,
    })),
    ...(kind === 'weapon'
      ? [rare(column(attachmentsKey(slot), 'halo.column.attachments', [], { names: ['gear'] }))]
      : []),
  ]
  return all.map((once) => {
    const plain = { ...once, continues: true }
    const headings = plain.headings.map((heading) => `${heading} ${number}`)
    return number === 1
      ? { ...plain, headings: [...plain.headings, ...headings] }
      : { ...rare(plain), headings, label: msg('halo.column.numbered', { label: plain.label, number }) }
  })
}

type PoolKey = (typeof POOLS)[number]['key']

/** They mean a pool only beside its figure: a column of them may hold "Wounded", or a hand-held shield. */
export const EVERYDAY_WORDS: Record<PoolKey, string[]> = {
  hitPoints: ['Health', 'Santé'],
  shieldPoints: ['Shields', 'Shield', 'Boucliers', 'Bouclier'],
  fatePoints: [],
}

/** "PV", "HP", "Points de vie"… */
export const wordsFor = (key: PoolKey): string[] =>
  [msg(`halo.${key}.short`), msg(`halo.${key}`)].flatMap(spelledOut)

function poolColumns({ key }: { key: PoolKey }): Column[] {
  const own = column(key, `halo.${key}.short`, wordsFor(key), {
    vague: EVERYDAY_WORDS[key],
    fits: (cell) => /^\d/.test(String(cell)),
  })
  const part = (which: 'max' | 'now', patterns: string[]): Column => ({
    key: `${key}.${which}`,
    label: msg(`halo.column.${which}`, { pool: own.label }),
    headings: [...wordsFor(key), ...EVERYDAY_WORDS[key]].flatMap((name) =>
      patterns.map((it) => it.replace('#', name)),
    ),
    rare: true,
  })
  return [
    key === 'fatePoints' ? rare(own) : own,
    part('max', ['# max', 'Max #', '# maximum', 'Maximum #', '# total', 'Total #', '# totaux']),
    part('now', ['# actuels', '# actuel', '# restants', 'Current #', '# current', '# left', '# remaining']),
  ]
}

export function columns(): Column[] {
  const jobs = ['Métier', 'Profession', 'Occupation', 'Job', 'Spécialité']
  return [
    column('species', 'halo.kind.species', ['Espèce'], { names: ['species'], vague: ['Type'] }),
    column('faction', 'halo.kind.faction', [], {
      names: ['faction'],
      vague: ['Camp', 'Side', 'Allégeance', 'Allegiance'],
    }),
    column('career', 'halo.kind.career', jobs, {
      names: ['career'],
      vague: ['Rôle', 'Role', 'Classe', 'Class', 'Type'],
    }),
    column('rank', 'halo.kind.rank', ['Rang'], { names: ['rank'] }),
    ...CHARACTERISTICS.map((key) =>
      column(key, `halo.characteristic.${key}`, [
        ...spelledOut(msg(`halo.characteristic.${key}.short`)),
        ...aliases.characteristic[key],
      ]),
    ),
    ...POOLS.flatMap(poolColumns),
    ...ARMOR_CLASSES.map((kind) =>
      rare(
        column(
          `armorClass.${kind}`,
          `halo.armorClass.${kind}`,
          spelledOut(msg(`halo.armorClass.${kind}.short`)),
        ),
      ),
    ),
    ...SLOTS.flatMap(slotColumns),
    column('skills', 'halo.section.skills', ['Compétence', 'Skill', 'Comp.'], {
      joins: 'list',
      names: ['skill'],
      counts: 'level',
    }),
    column('talents', 'halo.section.talents', ['Talent'], {
      joins: 'list',
      names: ['talent'],
      counts: 'tick',
    }),
    column('gear', 'halo.section.gear', ['Gear', 'Matériel', 'Inventaire', 'Inventory'], {
      joins: 'list',
      names: ITEM_KINDS,
      counts: 'quantity',
      vague: ['Item', 'Items', 'Objet', 'Objets'],
    }),
  ]
}
