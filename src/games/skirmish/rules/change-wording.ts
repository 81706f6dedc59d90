import type { Wording } from '@/core/character/change-lines'
import type { Path } from '@/core/data/differences'
import { msg, type Label, type MessageKey, type Param } from '@/core/i18n/message'
import { freshWeapon, type Body, type Sheet, type Wound } from './sheet'
import { pair } from './stat-block'

const NOTHING = '—'

/** By the last step of a path. */
const NAMES: Record<string, MessageKey | null> = {
  state: null,
  profile: 'skirmish.sheet.profile',
  weapons: 'skirmish.field.weapons',
  adjustments: 'skirmish.sheet.adjustments',
  mount: 'skirmish.sheet.mount',
  recovered: 'skirmish.sheet.recovered',
  wounds: 'skirmish.sheet.wounds',
  condition: 'skirmish.sheet.state',
  spent: 'skirmish.sheet.spent',
  used: 'skirmish.sheet.used',
  repair: 'skirmish.sheet.state',
  armorLost: 'skirmish.sheet.armorLost',
  halvings: 'skirmish.sheet.halvings',
  propulsion: 'skirmish.sheet.propulsion',
  turret: 'skirmish.field.turret',
  fire: 'skirmish.sheet.fire',
  destroyed: 'skirmish.sheet.destroyed',
  crew: 'skirmish.field.crew',
}

/** The messages that label a field's values. */
const SETS: Record<string, string> = {
  mount: 'mount',
  condition: 'condition',
  repair: 'repair',
  propulsion: 'repair',
  turret: 'turretState',
  fire: 'fireState',
}

const built = (set: string, value: string): Label => msg(`skirmish.${set}.${value}` as MessageKey)

export function woundLabel({ damage, location }: Wound): Label {
  return pair(msg(location ? `skirmish.location.${location}` : 'skirmish.field.damage'), damage)
}

function crewLabels(crew: Body[]): Label[] {
  return crew.flatMap(({ wounds, condition }, seat) => {
    const details = [
      ...(condition === 'conscious' ? [] : [built('condition', condition)]),
      ...wounds.map(woundLabel),
    ]
    const name = msg('skirmish.sheet.seat', { number: seat + 1 })
    return details.length > 0 ? msg('skirmish.sheet.weaponLine', { name, details }) : []
  })
}

function value(path: Path, said: unknown): Param | undefined {
  const key = path.at(-1) ?? ''
  if (path.includes('entry')) return undefined
  const listed = (labels: Label[]): Param => (labels.length > 0 ? labels : NOTHING)
  if (key === 'wounds') return listed((said as Wound[]).map(woundLabel))
  if (key === 'crew') return listed(crewLabels(said as Body[]))
  const set = SETS[key]
  return set && typeof said === 'string' ? built(set, said) : undefined
}

export function changeWording(before: Sheet, after: Sheet): Wording {
  const isIn = (path: Path, list: string): boolean =>
    path.length === 3 && path[0] === 'state' && path[1] === list
  return {
    name(path) {
      const key = path.at(-1) ?? ''
      if (isIn(path, 'armorLost')) return built('facing', key)
      if (isIn(path, 'weapons'))
        return [...after.weapons, ...before.weapons].find(({ uid }) => uid === key)?.entry.name ?? null
      const name = NAMES[key]
      return name && msg(name)
    },
    value,
    absent: (path) => (isIn(path, 'weapons') ? freshWeapon() : isIn(path, 'armorLost') ? 0 : undefined),
  }
}
