import { describe, expect, it } from 'vitest'
import { dataById, ofType } from '@/core/records/records'
import { masksFor } from '@/core/secrets/map-secrets'
import { playersView } from '@/core/secrets/players-view'
import { secretsIn } from '@/core/secrets/secrets'
import { checkRecord } from '@/formats/matricule/record-check'
import { translatorFor } from '@/locales/translator'
import { EVERYWHERE, mappedFight, WEST } from '@tests/support/mapped-fight'
import { pictureRecord } from '@tests/support/notes'
import { tokensIn } from '@tests/support/secret-campaign'

function seen(records) {
  const view = playersView(records).map((it) => checkRecord(it))
  const fight = dataById(view, 'fight').get('fight')
  return {
    view,
    fight,
    map: dataById(view, 'map').get('map'),
    pictures: ofType(view, 'picture').map(({ id }) => id),
  }
}
const placesOf = ({ fighters }) => fighters.flatMap(({ name, place, seat }) => (place || seat ? name : []))

describe('the players’ view of a map', () => {
  it('has nothing of one that is not shared', () => {
    const { view, fight } = seen(mappedFight({ shared: false, revealed: [EVERYWHERE] }))
    expect(view.map(({ type }) => type)).toEqual(['campaign', 'fight'])
    expect([fight.map, placesOf(fight)]).toEqual([undefined, []])
  })

  it('has what is revealed, cut at its edge', () => {
    const { view, fight, map } = seen(mappedFight())
    expect(map.features.map(({ id }) => id)).toEqual(['river', 'wall', 'gate', 'bags', 'camp'])
    expect(map.features[1].points.map(({ x }) => x)).toEqual([30, 50])
    expect(Math.max(...map.features[0].points.map(({ x }) => x))).toBe(50)
    expect(fight.map).toEqual({ id: 'map', toggledDoors: ['gate'], shared: true, revealed: [WEST] })
    expect(placesOf(fight)).toEqual(['Ada'])
    expect(tokensIn(JSON.stringify(view))).toEqual([])
    expect(JSON.stringify(view)).not.toContain('77.7')
  })

  it('shows a blast only in sight, and between figures that are not hidden', () => {
    const blastAt = (x) =>
      seen(mappedFight({ blast: { x, y: 5, radius: 5, fighterIds: ['ada', 'bo'] } })).fight.map.blast
    expect([blastAt(10)?.x, blastAt(60)]).toEqual([10, undefined])
  })

  it('calls a feature by its kind in the log, where the GM reads its name', () => {
    const records = mappedFight()
    const termOf = ({ log }) => translatorFor('en').say(log[0].roll.terms[0].label)
    expect([termOf(records[1].data), termOf(seen(records).fight)]).toEqual([
      'behind: zqxbags',
      'behind: cover',
    ])
  })

  it('has the picture only whole, or as the copy masked for these very areas', () => {
    const records = mappedFight()
    const copy = pictureRecord(masksFor(records)[0].id)
    expect(seen(records)).toMatchObject({ pictures: [], map: { pictureId: null } })
    expect(seen([...records, copy])).toMatchObject({ pictures: [copy.id], map: { pictureId: copy.id } })
    expect(seen([...mappedFight({ revealed: [{ ...WEST, width: 20 }] }), copy]).pictures).toEqual([])
    expect(seen(mappedFight({ revealed: [WEST, { ...WEST, x: 50 }] })).pictures).toEqual(['zqxpictureid'])
  })

  it('is the same taken twice, as a PDF’s worker does', () => {
    const records = mappedFight()
    const { view } = seen([...records, pictureRecord(masksFor(records)[0].id)])
    expect(seen(view).view).toEqual(view)
  })

  it('counts as a secret until all of it is revealed', () => {
    expect([mappedFight(), mappedFight({ revealed: [EVERYWHERE] })].map((it) => secretsIn(it).maps)).toEqual([
      1, 0,
    ])
  })
})
