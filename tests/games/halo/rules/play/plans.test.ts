import { describe, expect, it } from 'vitest'
import { carryOut, preview } from '@/core/action/plan'
import { isOwed, planDebrief } from '@/games/halo/rules/advancement/plans'
import { balance } from '@/games/halo/rules/advancement/ledger'
import { loaded } from '@/games/halo/rules/ammunition'
import { blowOf } from '@/games/halo/rules/play/blow'
import { offersTo } from '@/games/halo/rules/play/fate'
import {
  planDamage,
  planFire,
  planHealing,
  planHours,
  planOffer,
  planReload,
} from '@/games/halo/rules/play/plans'
import { hitPoints, shieldPoints } from '@/games/halo/rules/pools'
import { loadGameMessages, translatorFor } from '@/locales/translator'
import { custom, item, rolled, sequentialIds, starter } from '@tests/support/halo'
import { fighter, stakes, strike } from '@tests/support/play'
import { refusalOf } from '@tests/support/records'

await loadGameMessages('halo')
const { say } = translatorFor('en')

/** Carries out a plan on the subject that it was made for. */
function after(subject, plan, ...faces) {
  const { sheet, reports } = rolled(carryOut(plan, subject.sheet), ...faces)
  return { ...subject, sheet, entry: reports[0] }
}
const left = (subject) => hitPoints(subject).current
const rest = (subject, hours, more = {}) =>
  after(subject, planHours(subject, stakes(), { hours, respite: 'rest', dressed: false, ...more }))

describe('hours of rest (I.3.2, H80)', () => {
  it('cost 12 PV an hour for a bleed, refill the shield and end what is counted in rounds', () => {
    const items = [custom('energyShield', { shieldPoints: 20 })]
    const start = fighter(
      {},
      { hitPoints: 43, items, conditions: [starter('dazed')], state: { bleeds: 1, shieldPointsLost: 20 } },
    )
    start.sheet.state.conditions[0].roundsLeft = 1
    const rested = rest(start, 1)
    expect([left(rested), shieldPoints(rested).current, rested.sheet.state.conditions]).toEqual([31, 20, []])
  })

  it('burn a sleeper who is on fire, unless the flames are smothered first', () => {
    const burning = fighter({}, { conditions: [starter('burning')] })
    expect(left(rest(burning, 8, { respite: 'sleep' }))).toBe(0)
    expect(left(rest(burning, 8, { respite: 'sleep', dressed: true }))).toBe(100)
  })
})

describe('a shot', () => {
  const rifle = item(starter('ma5b'))
  const holding = () => fighter({}, { items: [rifle] })

  it('spends its rounds: five for a salvo (I.5.3)', () => {
    const subject = holding()
    const { full } = loaded(subject.sheet, rifle)
    expect(loaded(after(subject, planFire(subject, rifle, 'salvo'), 10).sheet, rifle).left).toBe(full - 5)
  })

  it('is refused with an empty weapon, and the log keeps an overruling', async () => {
    let subject = holding()
    while (loaded(subject.sheet, rifle).left >= 5)
      subject = after(subject, planFire(subject, rifle, 'salvo'), 10)
    const plan = planFire(subject, rifle, 'salvo')
    expect(await refusalOf(() => after(subject, plan, 10))).toContain(say(plan.unmet[0]))
    const [note] = rolled(carryOut(plan, subject.sheet, true), 10).reports[0].events
    expect([say(note.message), note.source]).toEqual([expect.stringContaining(say(plan.unmet[0])), 'user'])
  })

  it('is refused a second time', async () => {
    const subject = holding()
    const plan = planFire(subject, rifle, 'salvo')
    await refusalOf(() => after(after(subject, plan, 10), plan, 10))
  })
})

it('says that a weapon has no calibre, rather than no magazine of that calibre', () => {
  const gun = item({ ...starter('ma5b'), calibre: '' })
  expect(planReload(fighter({}, { items: [gun] }), gun).unmet.map(({ key }) => key)).toEqual([
    'halo.obstacle.noCalibre',
  ])
})

describe('an offer to cancel a blow (H60)', () => {
  const hit = (subject, amount) =>
    after(
      subject,
      planDamage(subject, blowOf(amount, ['blunt'], { delivery: 'hazard', location: 'torso' }), stakes()),
    )
  const first = hit(fighter(), 10)

  it('gives back what that blow took', () => {
    expect(left(after(first, planOffer(first, first.entry, 'cancel')))).toBe(100)
  })

  it('lapses once the character has been healed and hit again', async () => {
    const second = hit(after(first, planHealing(first, 10, 0)), 9)
    expect([offersTo(second, first.entry), offersTo(second, second.entry)]).toEqual([[], ['cancel']])
    await refusalOf(() => after(second, planOffer(second, first.entry, 'cancel')))
  })

  it('lapses at the end of the mission', () => {
    const mission = { date: '2552-08-30', title: 'Reach', level: 'normal', base: 100 }
    expect(offersTo(after(first, planDebrief(first, mission, [], sequentialIds())), first.entry)).toEqual([])
  })
})

describe('the end of a mission (H79)', () => {
  const end = (subject, mission) => ({
    ...subject,
    sheet: preview(planDebrief(subject, mission, [], sequentialIds())).sheet,
  })

  it.each(['Reach', ''])('pays once for a mission named "%s", and never the dead', (title) => {
    const mission = { date: '2552-08-30', title, level: 'normal', base: 100 }
    const [alive, dead] = [fighter(), fighter({}, { state: { hitPointsLost: 100, dead: true } })]
    const paid = end(alive, mission)
    expect([balance(paid.sheet), balance(end(dead, mission).sheet)]).toEqual([100, 0])
    expect([alive, paid, dead].map((it) => isOwed(it, mission))).toEqual([true, false, false])
  })
})

it('kills with a blunt blow to the head only if it was aimed (I.4.5)', () => {
  const blow = { delivery: 'melee', location: 'head', faces: [20, 20, 20], stakes: { hero: false } }
  const dies = (aimed) => strike(fighter({}, { hitPoints: 20 }), 40, ['blunt'], { ...blow, aimed }).dead
  expect([dies(false), dies(true)]).toEqual([false, true])
})
