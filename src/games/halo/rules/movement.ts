import { bringTo, explain, total, type Explained, type Term } from '@/core/explain/explained'
import { msg, type Label } from '@/core/i18n/message'
import { tableTerm } from '@/core/explain/ruleset'
import type { Source } from '@/core/explain/source'
import { armorCategory } from './armor'
import { bonus } from './characteristics'
import { hasHandicap, nameHandicap } from './handicaps'
import { inUse } from './items'
import { isOverloaded } from './load'
import { isVehicle } from './machines'
import { derive, effectTerms, hasTrait } from './modifiers'
import type { Subject } from './sheet'
import type { Speed } from './vocabulary'

const LEGS = ['leftLeg', 'rightLeg'] as const

interface Bar {
  cause: Label
  source: Source
}

/** What stops the character from running or charging. */
function runningBars(subject: Subject): Bar[] {
  const { sheet } = subject
  const wounds = sheet.state.handicaps.filter(
    ({ part, severity }) =>
      part === 'leftLeg' || part === 'rightLeg' || (part === 'torso' && severity === 'heavy'),
  )
  const weapons = inUse(sheet, 'weapon').filter(
    ({ entry: { category }, place }) =>
      category === 'fixed' || (category === 'heavy' && place === 'equipped' && !hasTrait(sheet, 'colossus')),
  )
  return [
    ...wounds.map((wound): Bar => ({ cause: nameHandicap(wound), source: 'book:I.3.2' })),
    ...(isVehicle(sheet) ? [] : weapons).map(({ entry }): Bar => ({
      cause: entry.name,
      source: 'book:I.5.1',
    })),
    ...(isOverloaded(subject) ? [{ cause: msg('halo.overloaded'), source: 'house' } as const] : []),
  ]
}

function barAt(subject: Subject, speed: Speed): Bar | undefined {
  if (speed === 'slow') return undefined
  const part = LEGS.find((leg) => hasHandicap(subject.sheet, leg, 'heavy'))
  if (part) return { cause: nameHandicap({ part, severity: 'heavy' }), source: 'house' }
  return speed === 'fast' ? runningBars(subject)[0] : undefined
}

function freeTerms({ sheet, rules }: Subject, speed: Speed): Term[] {
  const agility = bonus(sheet, 'agility')
  const base = rules.tables['movement.base'].value
  const key = `movement.${speed}` as const
  const formula = msg('halo.term.speed', { factor: rules.tables[key].value, bonus: agility, base })
  const onFoot = [tableTerm(rules, key, formula, agility + base), ...effectTerms(sheet, 'speed')]
  if (!LEGS.every((leg) => hasHandicap(sheet, leg, 'heavy'))) return onFoot
  const crawl = tableTerm(rules, 'movement.crawl', msg('halo.term.crawl'))
  // Losing both legs must not speed up someone who walks slower than a crawl.
  return crawl.amount <= total(onFoot) ? [crawl] : onFoot
}

/** Metres in a full move; 0 where that speed is ruled out, whatever adjusts it. */
export function distance(subject: Subject, speed: Speed): Explained {
  const terms = freeTerms(subject, speed)
  if (armorCategory(subject.sheet) === 'heavy') {
    const label = msg('halo.term.halved', { cause: msg('halo.term.heavyArmor') })
    terms.push(bringTo(total(terms) / 2, terms, label, 'book:I.3.1'))
  }
  const label = msg('halo.distance', { speed: msg(`halo.speed.${speed}`) })
  const free = derive(subject.sheet, { label, topic: 'movement', figure: `speed:${speed}`, min: 0 }, terms)
  const bar = barAt(subject, speed)
  if (!bar) return free
  const barred = bringTo(0, free.terms, msg('halo.term.speedBarred', { cause: bar.cause }), bar.source)
  return explain(free, [...free.terms, barred])
}
