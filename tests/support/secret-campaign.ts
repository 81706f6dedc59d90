import fc from 'fast-check'
import * as z from 'zod'
import { catalogueFor } from '@/formats/dossier'
import { checkRecord } from '@/formats/matricule/record-check'
import { addFighters, begun, newFight, recruitFrom } from '@/core/fight/setup'
import { BLANK_PERSONA } from '@/core/character/persona'
import { msg } from '@/core/i18n/message'
import { newCampaign, newCharacter } from '@/core/records/records'
import { card, echoOf } from './echo'
import { sequentialIds } from './halo'
import { pageRecord, pictureRecord } from './notes'
import { portraitRecord } from './records'

/** Every secret is marked `zqx` and a word for what it is. */
export const tokensIn = (text) => [...new Set(text.toLowerCase().match(/zqx[a-z]*/g))].sort()

/** Ids of something other than a figure or a side. Any other id in a status or a flow is made to name the hidden. */
const OTHER_IDS = ['secondShot', 'installed', 'weaponUid', 'unit']
const SIDE_IDS = { 'cry-havoc': ['played', 'sideId', 'duelWinners', 'duelRefusers'] }

/** Any value of a status or a flow, read from its schema so that a new field is covered too. */
function anyOf(zodSchema, idsFor) {
  const build = (schema, key) => {
    if (schema.$ref) return fc.constant('Blast')
    if (key === 'source') return fc.constant('house')
    if (schema.anyOf) return build(schema.anyOf[0], key)
    if (schema.enum) return fc.constantFrom(...schema.enum)
    if (schema.prefixItems) return fc.tuple(...schema.prefixItems.map((it) => build(it, key)))
    if (schema.type === 'array')
      return fc.uniqueArray(build(schema.items, key), { minLength: 1, maxLength: 2 })
    if (schema.propertyNames)
      return fc.dictionary(build(schema.propertyNames, key), build(schema.additionalProperties, key), {
        minKeys: 1,
        maxKeys: 2,
        noNullPrototype: true,
      })
    if (schema.type === 'object')
      return fc.record(
        Object.fromEntries(Object.entries(schema.properties).map(([name, it]) => [name, build(it, name)])),
        { noNullPrototype: true },
      )
    if (schema.type === 'boolean') return fc.boolean()
    if (schema.type !== 'string') return fc.constant(1)
    return schema.pattern && !OTHER_IDS.includes(key) ? fc.constantFrom(...idsFor(key)) : fc.constant('plain')
  }
  return build(z.toJSONSchema(zodSchema, { unrepresentable: 'any' }), '')
}

function sheetsOf(game) {
  const catalogue = catalogueFor(game, newCampaign(game, 'Field'), () => undefined)
  const newId = sequentialIds()
  const figures = game.bands?.readyMade(catalogue, newId)[0].figures ?? game.readyMade(catalogue, newId)
  return figures.map(({ sheet }) => sheet)
}

const FIGURES = ['f-ada', 'f-bo', 'zqxfigureid', 'zqxcopyid', 'zqxloneid']
const unknown = { zqxunknownkey: 'zqxunknown' }
const events = [{ message: 'Seen', source: 'house' }]
const naming = (name) => msg('history.added', { name: [msg('history.added', { name })] })
const rollWith = (label) => ({
  ...{ sides: 20, face: 12, total: 13, target: null, success: true, typed: false },
  terms: [{ label, amount: 1, source: 'house' }],
})

const LINKS =
  '[[page:zqxpageid=a mill]] [[zqxslip|a noise]] ![[zqxlostmap]] [[character:zqxcharacterid=a stranger]]\n[[picture:map|zqxmapname]]'

const relationship = (id, to, label) => ({
  ...{ ...unknown, id, label, secret: false },
  from: { kind: 'character', id: 'ada' },
  to: { kind: 'character', id: to },
})

function writingsOf(game) {
  const owned = { ...unknown, game: game.id, campaignId: 'field' }
  return [
    pageRecord('orders', LINKS, { ...owned, handout: true }),
    pageRecord('zqxpageid', 'zqxpagetext', { ...owned, name: 'zqxpage' }),
    ...[pictureRecord('map', 'zqxmapname'), pictureRecord('zqxplanid', 'zqxplan')].map((it) => ({
      ...it,
      data: { ...it.data, ...owned },
    })),
  ]
}

function logOf() {
  const entry = (fighterIds, title, more = {}) => ({
    ...{ round: 1, fighterIds, title, roll: rollWith('Aim'), events, secret: false },
    ...more,
  })
  return [
    entry(['f-ada'], 'Climb', { ...unknown, roll: rollWith(naming('zqxname')) }),
    entry(['f-ada'], 'zqxsecretroll', { secret: true }),
    entry(['f-ada', 'zqxcopyid'], 'zqxtarget'),
    entry(['zqxfigureid'], 'zqxdeed'),
    entry(['f-bo'], naming('zqxcopy')),
    entry([], naming('zqxsidename')),
    entry(['f-ada'], 'Look', { events: [...events, { message: naming('zqxleft'), source: 'house' }] }),
  ].map((it, index, all) => ({ ...it, step: all.length - index }))
}

/**
 * A campaign with a token in every secret. Ada and Bo are in sight. One hidden character shares their squad, side
 * and mission; another has a squad and a side to itself; a hidden copy has no character.
 */
export function secretCampaign(game) {
  const idsFor = (key) => (SIDE_IDS[game.id]?.includes(key) ? ['north', 'zqxsideid'] : FIGURES)
  const status = anyOf(game.fights.statusSchema, idsFor)
  const choices = fc.record({
    sheets: fc.array(fc.constantFrom(...sheetsOf(game)), { minLength: 6, maxLength: 6 }),
    statuses: fc.array(status, { minLength: 5, maxLength: 5 }),
    flow: anyOf(game.fights.flowSchema, idsFor),
    phase: fc.constantFrom('running', 'prepared', 'review', 'closed'),
    order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
  })
  return choices.map(({ sheets, statuses, flow, phase, order }) => {
    const persona = {
      ...BLANK_PERSONA,
      ...unknown,
      look: 'Tall',
      motive: 'zqxmotive',
      secret: 'zqxpersonasecret',
    }
    const marks = { ...unknown, gmNotes: 'zqxnotes', tags: ['zqxtag'], role: 'npc', persona, story: LINKS }
    const people = [
      ['ada', { name: 'Ada', role: 'player', squadId: 'band', portraitId: 'face' }],
      ['bo', { name: 'Bo', squadId: 'band' }],
      ['zqxcharacterid', { name: 'zqxname', story: 'zqxstory', squadId: 'band', portraitId: 'zqxportrait' }],
      ['zqxlonerid', { name: 'zqxloner', notes: 'zqxownnotes', player: 'zqxplayer', squadId: 'zqxsquadid' }],
    ].map(([id, own], index) => ({
      id,
      type: 'character',
      data: { ...newCharacter(game.id, 'field', sheets[index]), ...marks, ...own },
    }))
    const [ada, bo, mole, loner] = people.map(({ id, data }) => recruitFrom(id, data))
    const mission = {
      ...unknown,
      level: '',
      briefing: `Hold. [[page:orders|Orders]] ${LINKS}`,
      notes: 'zqxmissionnotes [[picture:zqxplanid|zqxplan]]',
      done: false,
    }
    const campaign = {
      ...newCampaign(game, 'Field'),
      ...unknown,
      squads: [
        { ...unknown, id: 'band', name: 'First', leaderId: 'zqxcharacterid' },
        { id: 'zqxsquadid', name: 'zqxsquad', leaderId: 'zqxlonerid' },
      ],
      missions: [{ ...mission, id: 'ford', name: 'Ford', cast: people.map(({ id }) => id) }],
      missionId: 'ford',
      relationships: [
        relationship('open', 'bo', 'knows'),
        { ...relationship('zqxbondid', 'bo', 'zqxbond'), secret: true },
        relationship('zqxtieid', 'zqxcharacterid', 'zqxtie'),
      ],
    }
    const sides = [
      { ...unknown, id: 'north', name: 'North', friendly: true },
      { id: 'south', name: 'South', friendly: false },
      { id: 'zqxsideid', name: 'zqxsidename', friendly: false },
    ]
    const details = {
      game: game.id,
      campaignId: 'field',
      missionId: 'ford',
      name: 'Crossing',
      seed: 1,
      sides,
    }
    const joining = [
      ['north', 'f-ada', { ...ada, ...unknown }],
      ['south', 'f-bo', bo],
      ['north', 'zqxfigureid', { ...mole, hidden: true }],
      ['south', 'zqxcopyid', { name: 'zqxcopy', sheet: sheets[4], portraitId: 'zqxcopyface', hidden: true }],
      ['zqxsideid', 'zqxloneid', { ...loner, hidden: true, groupId: 'zqxsquadid' }],
      ['south', 'zqxleftid', { name: 'zqxleft', sheet: sheets[5], hidden: true }],
    ]
    const { opening } = begun(
      joining.reduce(
        (fight, [side, id, recruit]) => addFighters(fight, side, [recruit], game.fights, () => id),
        newFight(details, game.fights),
      ),
    )
    const fighters = statuses.map((it, index) => ({ ...opening[index], status: it }))
    const activation = { card: 0, command: 'none', situation: null, row: null, line: null, done: true }
    const echo = {
      ...echoOf(card()),
      sideIds: ['south', 'zqxsideid'],
      order: FIGURES,
      memories: { zqxcopyid: { distance: 3 } },
      activations: [{ ...activation, figureId: 'f-bo', companionIds: ['zqxcopyid'], turn: 'zqxcopyid' }],
    }
    const fight = {
      ...newFight(details, game.fights),
      ...{ ...unknown, phase, round: 1, steps: 8, opening, fighters, flow, echo, log: logOf() },
      notes: 'zqxfightnotes',
    }
    return [
      { id: 'field', type: 'campaign', data: campaign },
      ...order.map((index) => people[index]),
      { id: 'crossing', type: 'fight', data: fight },
      ...writingsOf(game),
      ...['face', 'zqxportrait', 'zqxcopyface'].map(portraitRecord),
    ].map((record) => checkRecord(record))
  })
}
