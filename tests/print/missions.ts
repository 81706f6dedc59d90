import { readFileSync } from 'node:fs'
import type { AnyRecord } from '@/core/records/records'
import { BLANK_PERSONA } from '@/core/character/persona'
import { missionFor } from '@/core/secrets/mission-view'
import { matterIn, type Matter } from '@/print/matter'
import { campaignRecord, portraitRecord } from '@tests/support/records'
import * as cast from './characters'
import { fightBetween, npc, type Case } from './matter'

const OWNED = { game: 'halo', campaignId: 'campaign' }
const MAP = readFileSync('docs/images/print-dialog.png').toString('base64')

export const picture = (id, base64 = portraitRecord().data.base64) => ({
  id,
  type: 'picture',
  data: { ...OWNED, name: 'SECRET label', mime: 'image/png', base64 },
})
const page = (id, name, text, handout) => ({
  id,
  type: 'page',
  data: { ...OWNED, name, kind: 'place', text, handout },
})
const person = (id, { character }, details = {}, persona = {}) => ({
  id,
  type: 'character',
  data: { ...character, role: 'npc', ...details, persona: { ...BLANK_PERSONA, ...persona } },
})
const mission = (id, name, details = {}) => ({
  ...{ id, name, level: 'heroic', briefing: '', notes: '', cast: [], done: false },
  ...details,
})
const copies = (id, name, count) =>
  Array.from({ length: count }, (_, index) => npc(id, `${name} ${index + 1}`))
function fight(id, foes, details) {
  const data = fightBetween(cast.party('en'), foes, { phase: 'prepared', missionId: 'relay', ...details })
  const sides = data.sides.map((it) => ({ ...it, id: it.id.toLowerCase() }))
  const fighters = data.fighters.map((it, index) => ({
    ...it,
    id: `f${index}`,
    sideId: it.sideId.toLowerCase(),
    characterId: ['hero', 'second'][index] ?? null,
  }))
  return { id, type: 'fight', data: { ...data, ...OWNED, sides, fighters, opening: fighters } }
}

const BRIEFING = `The relay on **Cold Ridge** went silent at dawn. [[character:varga|Ilse Varga]] sent its last message, and Tomas Reyes knows the road. Beware of [[character:mole=a friend in the valley]].

## Objectives
1. Reach [[page:bunker|the bunker]] before *nightfall*.
2. Bring back the ~~transmitter~~ survivors.
   - Varga first
   - then her notes

> We are not alone up here.
> Do not answer the beacon.

| Leg | Distance | Cover |
| --- | --- | --- |
| The ford | 4 km | None, and the far bank is steep |
| The ridge | 2 km | Pines |

Read [[page:orders|Orders]] before you leave.`

/** A prepared mission. Whatever the players must not get has SECRET in it, or an id that starts so. */
export function relay(): AnyRecord[] {
  const [hero, second] = cast.party('en')
  const missions = [
    mission('later', 'SECRET sequel', { briefing: 'SECRET sequel briefing' }),
    mission('relay', 'The silent relay', {
      briefing: BRIEFING,
      notes:
        'SECRET mission note: the beacon is bait.\n[[picture:secret-plan|SECRET plan]]\nThey find [[page:secret-letter|SECRET letter]] on a body.',
      cast: ['hero', 'second', 'varga', 'reyes', 'mole', 'deleted'],
    }),
  ]
  const relationships = [
    ['reyes', 'cousin of', false],
    ['hero', 'SECRET betrays', true],
    ['outsider', 'writes to', false],
  ].map(([to, label, secret]) => ({
    id: `to-${to}`,
    from: { kind: 'character', id: 'varga' },
    to: { kind: 'character', id: to },
    label,
    secret,
  }))
  return [
    campaignRecord('campaign', { missions, missionId: 'relay', whole: true, relationships }),
    person('outsider', cast.marine(), { name: 'SECRET outsider' }),
    person('hero', hero, {
      role: 'player',
      player: 'Sam',
      notes: 'Owes [[character:mole|someone]] a drink. [[picture:badge|]]',
      gmNotes: 'SECRET hero note',
    }),
    person('second', second, { role: 'player' }),
    person(
      'varga',
      cast.marine(),
      {
        name: 'Ilse Varga',
        story: 'Ran the relay for **six** years.',
        gmNotes: 'SECRET **deal** with the smugglers',
      },
      {
        ...{ occupation: 'Scientist', look: 'Frost-burnt cheeks', manner: 'Counts under her breath' },
        ...{ motive: 'SECRET motive', secret: 'SECRET past', attitude: 'wary', status: 'captured' },
      },
    ),
    person('reyes', cast.marine(), { name: 'Tomas Reyes', story: '' }, { occupation: 'Guide' }),
    person(
      'mole',
      cast.woundedSangheili(),
      { name: 'SECRET mole', portraitId: 'secret-face' },
      { look: 'SECRET scar' },
    ),
    portraitRecord('secret-face'),
    fight('secret-ambush', copies('unggoy', 'SECRET grunt', 6), {
      name: 'SECRET ambush',
      notes: 'SECRET fight note: they wait **under the bridge**.',
    }),
    page('bunker', 'SECRET bunker', 'SECRET page text\n[[picture:secret-room|]]', false),
    page(
      'orders',
      'Orders',
      '# To the squad\nHold the ford until **0600**.\n\n[[picture:map|SECRET label]]\n\nSigned, the colonel',
      true,
    ),
    page('secret-letter', 'SECRET letter', 'SECRET handout for later', true),
    page('unlinked', 'UNLINKED page', 'UNLINKED', true),
    ...[picture('map', MAP), picture('badge'), picture('secret-plan'), picture('secret-room')],
  ]
}

function extreme(): AnyRecord[] {
  const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n')
  const text = [
    `# ${cast.LONG_NAME}\n${cast.LONG_WORD}`,
    lines(8, (depth) => `${'   '.repeat(depth)}1. Depth-${depth}-x ${cast.LONG_NAME}`),
    `| A | B | C |\n|-|-|-|\n${lines(70, (row) => `| Row-${row}-x | ${cast.LONG_NAME} | ${row} |`)}`,
    `${'| H '.repeat(30)}|\n${'|-'.repeat(30)}|\n${'| cell '.repeat(30)}|`,
    lines(70, (row) => `> Quote-${row}-x`),
    '[[picture:map|]]\n[[picture:gone|]]\n---\n## Last heading',
  ].join('\n\n')
  const people = Array.from({ length: 15 }, (_, index) =>
    person(
      `npc-${index}`,
      npc('unggoy', index ? `Npc-${index}-x` : cast.LONG_NAME),
      index ? {} : { gmNotes: text },
      index % 3 ? {} : { occupation: cast.LONG_NAME, secret: cast.LONG_WORD.repeat(3) },
    ),
  )
  const missions = [
    mission('relay', cast.LONG_NAME, {
      briefing: `${text}\n[[page:orders|Orders]]`,
      notes: text,
      cast: people.map(({ id }) => id),
    }),
  ]
  return [
    campaignRecord('campaign', { name: cast.LONG_NAME, missions }),
    ...people,
    fight('horde', copies('unggoy', 'Unggoy', 70), { name: cast.LONG_NAME, notes: text }),
    page('orders', cast.LONG_NAME, text, true),
    picture('map', MAP),
  ]
}

const MISSIONS = {
  empty: () => [campaignRecord('campaign', { missions: [mission('relay', '')] })],
  typical: relay,
  extreme,
}

export const missionSample = (kind: Case, forGm: boolean): Promise<Matter> =>
  matterIn(missionFor(forGm, MISSIONS[kind](), 'relay'))
