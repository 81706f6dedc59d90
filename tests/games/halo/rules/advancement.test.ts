import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { endMission, SERVICES } from '@/games/halo/rules/advancement/end-of-mission'
import {
  balance,
  missionAward,
  recordAward,
  recordMission,
  removeEarning,
  statement,
  unmetByDebt,
} from '@/games/halo/rules/advancement/ledger'
import { buy, OFFER_KINDS, offerUnmet, offers } from '@/games/halo/rules/advancement/offers'
import { refund, refundUnmet, standingPurchases } from '@/games/halo/rules/advancement/refunds'
import { setScore } from '@/games/halo/rules/build'
import { FRESH_ITEM, sheetSchema } from '@/games/halo/rules/sheet'
import { defaultRules } from '@/games/halo/rules/outline'
import { MISSION_LEVELS } from '@/games/halo/rules/vocabulary'
import {
  arbitrarySheet,
  arbitrarySubject,
  catalogue,
  custom,
  item,
  sequentialIds,
  sheetOf,
  starter,
  subjectOf,
} from '@tests/support/halo'

const DAY = '2552-08-30'
const rules = defaultRules()
const newId = sequentialIds('line')
const offerOf = (sheet, kind, id) =>
  offers({ sheet, rules }, catalogue, kind).find(({ gain }) => gain.id === id)
const bought = (sheet, kind, id) => buy(sheet, offerOf(sheet, kind, id), DAY, newId)
const given = (sheet, amount, date = DAY) => recordAward(sheet, { date, title: '', amount }, newId())
const firstPurchase = (sheet) => standingPurchases(sheet)[0].uid
const withoutLedger = (sheet) => ({ ...sheet, build: { ...sheet.build, ledger: [] } })
const keysOf = (labels) => labels.map(({ key }) => key)

describe('awards', () => {
  test('a mission pays by its level', () => {
    expect(MISSION_LEVELS.map((level) => missionAward(rules, { level, base: 75 }).value)).toEqual([
      38, 75, 113, 150,
    ])
  })

  test('the statement shows the balances that were, though a mission is dated 2552', () => {
    const paid = given(sheetOf(), 100, '2552-01-01')
    const sheet = buy(paid, offerOf(paid, 'skill', 'climbing'), '2026-05-01', newId)
    expect(statement(sheet).map((row) => row.balance)).toEqual([100, 60])
  })

  test('a purchase taken without its XP is a debt, but an old debt is no news', () => {
    const whole = bought(given(sheetOf(), 100), 'skill', 'climbing')
    const unpaid = removeEarning(whole, whole.build.ledger[0].uid)
    expect(unmetByDebt(sheetOf(), unpaid).map(({ params }) => params.left)).toEqual([-40])
    expect([unmetByDebt(sheetOf(), whole), unmetByDebt(unpaid, unpaid)]).toEqual([[], []])
  })

  test('an award can be struck out, but not a purchase', () => {
    const sheet = bought(given(sheetOf(), 100), 'skill', 'climbing')
    const [award, purchase] = sheet.build.ledger
    expect(balance(removeEarning(sheet, award.uid))).toBe(-40)
    expect(removeEarning(sheet, purchase.uid)).toEqual(sheet)
  })
})

describe('purchases', () => {
  const soldier = sheetOf(
    { strength: 47, agility: 98, charisma: 100 },
    {
      faction: starter('unsc'),
      rank: starter('unsc-private'),
      skills: [
        [starter('climbing'), 2],
        [starter('search'), 4],
      ],
    },
  )

  test.each([
    ['score', 'strength', 100],
    ['score', 'agility', 200],
    ['score', 'charisma', undefined],
    ['skill', 'climbing', 120],
    ['skill', 'medicine', 60],
    ['skill', 'search', undefined],
    ['talent', 'lucky', 400],
    ['rank', 'unsc-lance-corporal', 100],
    ['rank', 'unsc-private', undefined],
    ['rank', 'covenant-major', undefined],
  ])('%s %s costs %s', (kind, id, cost) => {
    expect(offerOf(soldier, kind, id)?.cost.value).toBe(cost)
  })

  test('missing XP and prerequisites are unmet', () => {
    const against = (xp, kind, id) => keysOf(offerUnmet(given(soldier, xp), offerOf(soldier, kind, id)))
    expect(against(100, 'score', 'strength')).toEqual([])
    expect(against(99, 'score', 'strength')).toEqual(['halo.offer.short'])
    expect(against(999, 'talent', 'sharpshooter')).toEqual(['halo.offer.requires'])
    expect(against(999, 'rank', 'unsc-corporal')).toEqual(['halo.offer.requires'])
  })

  test('refunding a rank refunds those above it, and says so first', () => {
    const sheet = bought(bought(soldier, 'rank', 'unsc-lance-corporal'), 'rank', 'unsc-corporal')
    expect(keysOf(refundUnmet(sheet, firstPurchase(sheet), catalogue))).toEqual(['halo.ledger.refundsLater'])
    const refunded = refund(sheet, firstPurchase(sheet), DAY, newId)
    expect(refunded.build.ledger.map(({ amount }) => amount)).toEqual([-100, -150, 150, 100])
    expect(withoutLedger(refunded)).toEqual(soldier)
  })

  test('a refund warns of the talent that needs it', () => {
    const sheet = bought(bought(sheetOf({ agility: 30 }), 'score', 'agility'), 'talent', 'sprinter')
    expect(keysOf(refundUnmet(sheet, firstPurchase(sheet), catalogue))).toEqual(['halo.offer.requires'])
  })

  test('a refund keeps what was changed by hand, and is given once', () => {
    const sheet = setScore(bought(soldier, 'score', 'strength'), 'strength', 60)
    const refunded = refund(sheet, firstPurchase(sheet), DAY, newId)
    expect(refunded.build.scores.strength).toBe(55)
    expect(refund(refunded, firstPurchase(sheet), DAY, newId)).toEqual(refunded)
  })
})

describe('any ledger', () => {
  // The app never keeps a catalogue skill at level 0.
  const sheets = arbitrarySheet.map((sheet) => ({
    ...sheet,
    build: { ...sheet.build, skills: sheet.build.skills.filter(({ level, origin }) => level > 0 || !origin) },
  }))
  const nth = (list, index) => list[index % list.length]
  const kinds = fc.constantFrom(...OFFER_KINDS)

  test('buying then refunding changes nothing but the ledger', () => {
    fc.assert(
      fc.property(sheets, kinds, fc.nat(), (sheet, kind, index) => {
        const offer = nth(offers({ sheet, rules }, catalogue, kind), index)
        fc.pre(offer !== undefined)
        const richer = buy(sheet, offer, DAY, newId)
        expect(withoutLedger(richer)).not.toEqual(sheet)
        const refunded = refund(richer, firstPurchase(richer), DAY, newId)
        expect([withoutLedger(refunded), balance(refunded)]).toEqual([sheet, 0])
      }),
    )
  })

  test('sums to what was earned less what is still owned, and can be refunded in any order', () => {
    const moves = fc.array(
      fc.tuple(fc.constantFrom('mission', 'award', 'refund', ...OFFER_KINDS), fc.nat(3), fc.nat(200)),
      { maxLength: 25, size: 'max' },
    )
    fc.assert(
      fc.property(sheets, moves, (start, played) => {
        let [sheet, income] = [start, 0]
        const prices = new Map()
        for (const [move, index, amount] of played) {
          if (move === 'mission') {
            sheet = recordMission(
              { sheet, rules },
              { date: DAY, title: '', level: MISSION_LEVELS[index], base: amount * 2 },
              newId(),
            )
            income += amount * (index + 1)
          } else if (move === 'award') {
            sheet = given(sheet, amount - 50)
            income += amount - 50
          } else if (move === 'refund')
            sheet = refund(sheet, nth(standingPurchases(sheet), amount)?.uid, DAY, newId)
          else {
            const offer = nth(offers({ sheet, rules }, catalogue, move), index)
            if (!offer) continue
            sheet = buy(sheet, offer, DAY, newId)
            prices.set(sheet.build.ledger.at(-1).uid, offer.cost.value)
          }
          const left = standingPurchases(sheet).reduce((xp, { uid }) => xp - prices.get(uid), income)
          expect([balance(sheet), statement(sheet).at(-1)?.balance ?? 0]).toEqual([left, left])
        }
        expect(sheetSchema.parse(sheet)).toEqual(sheet)
        for (const uid of prices.keys()) sheet = refund(sheet, uid, DAY, newId)
        expect([withoutLedger(sheet), balance(sheet)]).toEqual([start, income])
      }),
      { numRuns: 60 },
    )
  })
})

describe('the end of a mission', () => {
  const battered = (state = {}) =>
    subjectOf(
      {},
      {
        species: starter('human'),
        items: [
          starter('marine-armor'),
          starter('ma5b'),
          starter('ma5b-magazine'),
          item(starter('br55'), { borrowed: true }),
        ],
        handicaps: [
          ['head', 'light', 1],
          ['leftArm', 'heavy'],
        ],
        conditions: [
          custom('condition', { id: 'down', status: 'prone' }),
          custom('condition', { id: 'fever' }),
        ],
        state: {
          hitPointsLost: 12,
          shieldPointsLost: 5,
          fatePointsSpent: 2,
          fatigue: 27,
          bleeds: 1,
          items: {
            'marine-armor': { ...FRESH_ITEM, wear: 2 },
            ma5b: { ...FRESH_ITEM, spent: 20 },
            'ma5b-magazine': { ...FRESH_ITEM, used: 1, opened: [7] },
            br55: { ...FRESH_ITEM, spent: 3 },
          },
          ...state,
        },
      },
    )
  const after = (...services) => endMission(battered(), services).sheet

  test('restores fate, shields and rest, and hands back what was borrowed', () => {
    const { build, state } = after()
    expect(state).toMatchObject({
      fatePointsSpent: 0,
      shieldPointsLost: 0,
      fatigue: 0,
      hitPointsLost: 12,
      bleeds: 1,
    })
    expect(state.conditions.map(({ uid }) => uid)).toEqual(['fever'])
    expect(build.items.map(({ uid }) => uid)).toEqual(['marine-armor', 'ma5b', 'ma5b-magazine'])
    expect(Object.keys(state.items)).toEqual(['marine-armor', 'ma5b', 'ma5b-magazine'])
  })

  test('an overheated weapon has cooled, but only resupply recharges it', () => {
    const hot = battered({ items: { ma5b: { ...FRESH_ITEM, spent: 9, heat: 6, lockedTurns: 3 } } })
    expect(endMission(hot, []).sheet.state.items).toEqual({ ma5b: { ...FRESH_ITEM, spent: 9 } })
  })

  test('each service does its own part', () => {
    expect(Object.keys(after('repair').state.items)).toEqual(['ma5b', 'ma5b-magazine'])
    expect(Object.keys(after('resupply').state.items)).toEqual(['marine-armor'])
    expect(after('heal').state).toMatchObject({
      hitPointsLost: 0,
      bleeds: 0,
      handicaps: [{ part: 'leftArm' }],
    })
  })

  test('does not raise the dead', () => {
    const { state } = endMission(battered({ hitPointsLost: 40, dead: true }), SERVICES).sheet
    expect(state).toMatchObject({ hitPointsLost: 40, dead: true, shieldPointsLost: 5 })
  })

  test('leaves any sheet valid', () => {
    fc.assert(
      fc.property(arbitrarySubject, fc.subarray([...SERVICES]), (subject, services) => {
        const { sheet } = endMission(subject, services)
        expect(sheetSchema.parse(sheet).build.items.filter(({ borrowed }) => borrowed)).toEqual([])
      }),
    )
  })
})
